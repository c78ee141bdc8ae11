/** Describes a floor from its data, so the player gets the facts whatever the director's message claims. */

import { ARCHETYPES, MODIFIERS, type Modifier } from '../rules/archetypes.ts';
import { PARTIAL_IMMUNITY_FACTOR } from '../rules/damage.ts';
import { maxHpAt } from '../rules/data.ts';
import type { Manifest, Spawn } from '../rules/manifest.ts';

/** Returns one description for each modifier that has an effect on this archetype. */
export function describeModifiers({ archetype, modifiers }: Spawn, { immune_element }: Manifest): string[] {
  const hasEffect = (id: Modifier) => id !== 'vampiric' || ARCHETYPES[archetype].contactDamage > 0;
  return modifiers
    .filter(hasEffect)
    .map((id) =>
      id === 'elemental_immune'
        ? `Immune to ${immune_element}`
        : `${id[0].toUpperCase()}${id.slice(1)}: ${MODIFIERS[id].text}`,
    );
}

/** Returns '' if no enemy on the floor is immune. */
export function describeImmunity({ enemy_spawns, immune_element }: Manifest): string {
  return enemy_spawns.some(({ modifiers }) => modifiers.includes('elemental_immune'))
    ? `If all your spells are ${immune_element}, immune enemies still take ${100 * PARTIAL_IMMUNITY_FACTOR}% damage.`
    : '';
}

export function describeMaxHp({ player_hp_scale }: Manifest, before: number): string {
  const after = maxHpAt(player_hp_scale);
  return after === before
    ? `Your maximum HP stays at ${after}.`
    : `Your maximum HP goes from ${before} to ${after}.`;
}
