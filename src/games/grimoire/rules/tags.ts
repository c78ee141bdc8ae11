/** The spell tags and elements. What each tag does is in casting.ts, flight.ts and impact.ts. */

export const BASES = ['PROJECTILE', 'ORBITAL', 'BEAM', 'CHANNELED'] as const;
export type Base = (typeof BASES)[number];

export interface TagRow {
  readonly kind: 'base' | 'movement' | 'trajectory' | 'casting' | 'impact' | 'status' | 'corruption';
  /** The factor by which the tag multiplies a spell's power, for the budget. */
  readonly power: number;
  /** Describes the tag alone, without damage factors. view/spell-text.ts adapts the text to a spell. */
  readonly text: string;
  readonly bases: readonly Base[];
  /** The factor by which the tag multiplies the number of shots. */
  readonly copies?: number;
  /** A spell has at most one tag of a family. */
  readonly family?: 'base' | 'seeking' | 'walls' | 'flight';
}

const PROJECTILE_ONLY: readonly Base[] = ['PROJECTILE'];
const PROJECTILE_OR_BEAM: readonly Base[] = ['PROJECTILE', 'BEAM'];
const PROJECTILE_OR_ORBITAL: readonly Base[] = ['PROJECTILE', 'ORBITAL'];

const tagFactory =
  (kind: TagRow['kind']) =>
  (power: number, text: string, bases: readonly Base[] = BASES, family?: TagRow['family']): TagRow => ({
    kind,
    power,
    text,
    bases,
    family,
  });
const base = tagFactory('base');
const movement = tagFactory('movement');
const trajectory = tagFactory('trajectory');
const casting = tagFactory('casting');
const impact = tagFactory('impact');
const status = tagFactory('status');
const corruption = tagFactory('corruption');

export const TAGS = {
  PROJECTILE: base(1, 'Fires a shot', BASES, 'base'),
  ORBITAL: base(1.5, 'Circles you for 6 s', BASES, 'base'),
  BEAM: base(1.4, 'Fires a ray 15 tiles long, through every enemy in its path', BASES, 'base'),
  CHANNELED: base(1.2, 'An orb follows your aim for as long as you fire', BASES, 'base'),

  HOMING: movement(1.15, 'Curves toward enemies', PROJECTILE_OR_BEAM, 'seeking'),
  SENTIENT: movement(1.25, 'Finds its own way round walls to an enemy', PROJECTILE_OR_BEAM, 'seeking'),
  BOOMERANG: movement(
    1.2,
    'Passes through enemies, and comes back after 8 tiles',
    PROJECTILE_OR_BEAM,
    'seeking',
  ),
  SPIRAL: movement(0.75, 'Curves steadily to the right', PROJECTILE_OR_BEAM),
  SKIPPING: movement(0.95, 'Swerves a little, at random, as it flies', PROJECTILE_OR_BEAM),
  WAVE: movement(1, 'Snakes from side to side', PROJECTILE_OR_BEAM),
  STUTTER_MOTION: movement(0.9, 'Moves in fits and starts', PROJECTILE_OR_ORBITAL),
  ACCELERATING: movement(1.05, 'Starts slowly and ends very fast', PROJECTILE_OR_ORBITAL),

  WALL_BOUNCE: trajectory(1.08, 'Bounces off walls up to three times', PROJECTILE_OR_BEAM, 'walls'),
  REFLECTING: trajectory(1.12, 'Bounces off walls any number of times', PROJECTILE_OR_BEAM, 'walls'),
  PIERCE_WALLS: trajectory(1.12, 'Passes through walls', ['PROJECTILE', 'BEAM', 'CHANNELED'], 'walls'),
  SURFACE_CRAWLING: trajectory(1.04, 'Slides along walls', PROJECTILE_OR_BEAM, 'walls'),
  DELAYED: trajectory(0.7, 'Waits 1.2 s before it acts', ['PROJECTILE', 'ORBITAL', 'BEAM']),
  DELAYED_ARC: trajectory(
    0.8,
    'Is lobbed over everything as far as you aimed, and hits a small area after 2 s',
    PROJECTILE_ONLY,
    'flight',
  ),
  BURROWING: trajectory(
    1.4,
    'Dives, and comes up under a nearby enemy for ×1.5 damage',
    PROJECTILE_ONLY,
    'flight',
  ),
  PERSISTENT: trajectory(
    1.3,
    'Passes through enemies and lasts the whole floor',
    PROJECTILE_OR_ORBITAL,
    'flight',
  ),
  PHASING: trajectory(0.8, 'Passes harmlessly through everything for half of each second', [
    'PROJECTILE',
    'ORBITAL',
    'CHANNELED',
  ]),
  GIANT: trajectory(1.15, 'Is more than twice the usual width'),
  DEFLECTING: trajectory(1.15, 'Destroys the enemy shots that it touches'),

  DOUBLE_HIT: { ...casting(1.5, 'Also casts a copy, angled 15° to one side'), copies: 2 },
  MIRRORED: { ...casting(1.15, 'Also casts a copy in the opposite direction'), copies: 2 },
  GHOST_CAST: { ...casting(1.8, 'Also casts an invisible copy'), copies: 2 },
  SCATTER: { ...casting(1.25, 'Splits into a fan of five', PROJECTILE_OR_BEAM), copies: 5 },
  NOVA: { ...casting(1.05, 'Splits into a ring of eight', PROJECTILE_OR_BEAM), copies: 8 },
  ECHOING: casting(1.5, 'Casts itself again after 3 s'),
  SACRIFICE: casting(0.9, 'Each cast costs 15% of your current HP'),
  PROBABILITY: casting(0.75, 'Each shot has only one of the on-hit effects, chosen at random'),

  PIERCE: impact(1.3, 'Strikes up to five enemies', PROJECTILE_ONLY),
  CHAIN: impact(1.7, 'Jumps to as many as eight more enemies, losing a third of its damage each time'),
  FRAGMENTING: impact(1.8, 'A hit scatters four to six shards, each with full damage'),
  CONTAGIOUS: impact(1.3, 'A hit sends a copy with 40% damage at a nearby enemy'),
  AOE_BURST: impact(1.6, 'A hit deals 50% damage to other enemies within 3 tiles'),
  DETONATING: impact(2.4, 'Sticks to its victim, and explodes for ×2 damage after 2.5 s'),
  LINGERING: impact(2, 'A hit leaves a pool for 5 s, which deals 60% damage a second'),
  CORPSE_BURST: impact(1.25, 'An enemy killed by a hit explodes, and hurts other enemies'),
  LIFESTEAL: impact(1.8, 'Heals you for 30% of its damage'),
  PUSH: impact(1.08, 'Throws its victim back'),
  PULL: impact(0.95, 'Drags its victim toward you'),
  TETHERED: impact(0.95, 'Keeps pulling its victim toward you for 2.5 s'),
  SWAPPING: impact(0.85, 'You change places with its victim', PROJECTILE_OR_BEAM),
  CRITICAL: impact(1.3, 'Each hit has a 20% chance to deal ×2.5 damage'),
  EXECUTE: impact(1.2, 'Kills any victim that is left with less than 20% HP'),
  SHATTER: impact(1.15, 'Deals ×2 damage to slowed, frozen, stunned or rooted enemies'),
  ARMOR_PIERCING: impact(1.15, 'Ignores armour and shields'),
  MOMENTUM: impact(1.05, 'A hit that kills recharges your dash'),

  BURN: status(1.25, 'Burns its victim for 60% more damage over 3 s'),
  POISON: status(1.2, 'Poisons for 5 s, at 5% damage a second. Up to three doses add up'),
  BLEED: status(1.25, 'Its victim bleeds for 4 s, at 10% damage a second and rising'),
  WEAKNESS: status(1.35, 'Its victim takes ×1.5 damage for 3 s'),
  SLOW: status(1.12, 'Slows its victim to 40% speed for 2 s'),
  FREEZE: status(1.3, 'Freezes its victim for 2 s: it cannot walk, and reloads at a third of the speed'),
  STUN: status(1.35, 'Stuns its victim for 1.5 s: it cannot walk or attack'),
  ROOT: status(1.18, 'Roots its victim for 2 s: it cannot walk, but can attack'),
  CURSE: status(1.15, 'Its victim flees for 3 s'),
  BLIND: status(1.2, 'Its victim wanders blindly for 2.5 s'),

  SELF_DAMAGE: corruption(0.8, 'Each cast wounds you'),
  ENEMY_HOMING: corruption(
    1,
    'Turns round to hunt you, and hurts you for 25% of its damage',
    PROJECTILE_ONLY,
    'seeking',
  ),
  REVERSED_CONTROLS: corruption(1, 'Goes the opposite way to your aim'),
  RECOIL: corruption(1, 'Each cast throws you backward'),
  LEADEN: corruption(1, 'Each cast nearly halves your speed for 0.6 s'),
  ERRATIC: corruption(1, 'Misses your aim by up to 25°'),
} as const;

export type Tag = keyof typeof TAGS;
export const TAG_IDS = Object.keys(TAGS) as Tag[];

export function isImpact(tag: Tag): boolean {
  return TAGS[tag].kind === 'impact' || TAGS[tag].kind === 'status';
}

export const ELEMENTS = {
  arcane: 'Arcane ignores half of any armour',
  fire: 'Fire burns its victim for 16% more damage over 2 s',
  ice: 'Ice slows its victim for half a second',
  lightning: 'Lightning jumps to one nearby enemy for 25% damage',
  venom: 'Venom deals 10% more damage, and its victim cannot heal for 4 s',
  earth: 'Earth knocks its victim back',
  shadow: 'Shadow deals 40% more damage to enemies at full HP',
  light: 'Light heals you by 1 HP for each kill',
} as const;

export type Element = keyof typeof ELEMENTS;
export const ELEMENT_IDS = Object.keys(ELEMENTS) as Element[];
