/** A floor from its first tick to its last, and the pages between floors. */

import { placePlayer } from '../../../dungeon/player-body.ts';
import { openSpots } from '../../../dungeon/walls.ts';
import { createRandom, nextItem, shuffled } from '../../../engine/math/random.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { ARCHETYPE_IDS, bitOf } from './archetypes.ts';
import { addEnemy } from './attacks.ts';
import { CHAMBERS, FUSION_EVERY, SEEKER, SLOTS } from './data.ts';
import { healSeeker } from './harm.ts';
import { chamberAt, START, TILES } from './layout.ts';
import { repair } from './manifest.ts';
import { canFuse, fuse, type Spell, spellOf } from './spells.ts';
import { floorSeed, type GrimoireAction, type GrimoireWorld, layOutFloor, newTally } from './world.ts';

/** From the last kill to the page-turn, and from the Seeker's death to the last screen. */
export const ENDING_TICKS = ticksIn(1.3);

/** The enemies are dealt round every chamber but the Seeker's. */
export function enterFloor(world: GrimoireWorld): void {
  const { seed, stage, manifest, seeker, enemies, tick } = world;
  const walls = layOutFloor(seed, stage, manifest);
  Object.assign(world, {
    walls,
    phase: 'playing',
    endTick: 0,
    echoes: [],
    tally: newTally(),
    readyTicks: world.readyTicks.map(() => 0),
  });
  enemies.clear();
  for (const table of [world.shots.table, world.darts.table, world.blasts, world.scrolls]) table.clear();
  placePlayer(seeker, START);
  const maxHp = Math.round(SEEKER.hp * manifest.player_hp_scale);
  Object.assign(seeker, {
    maxHp,
    hp: (seeker.hp / seeker.maxHp) * maxHp,
    drift: { x: 0, y: 0 },
    cursor: null,
    acidUntil: 0,
    safeUntil: tick + ticksIn(SEEKER.entrySeconds),
  });
  healSeeker(world, maxHp * SEEKER.pageHeal);

  const random = createRandom(floorSeed(seed, stage), `spawns ${stage}`);
  const spots = openSpots(walls, TILES['.']);
  const lairs = Array.from({ length: CHAMBERS.across * CHAMBERS.down }, (_, chamber) =>
    spots.filter((spot) => chamberAt(spot) === chamber),
  ).slice(1);
  const everyone = manifest.enemy_spawns.flatMap((spawn) => Array.from({ length: spawn.count }, () => spawn));
  for (const [index, { archetype, modifiers }] of shuffled(random, everyone).entries()) {
    const bits = modifiers.reduce((all, modifier) => all | bitOf(modifier), 0);
    addEnemy(world, ARCHETYPE_IDS.indexOf(archetype), nextItem(random, lairs[index % lairs.length]), bits);
  }
}

export function followFloor(world: GrimoireWorld): void {
  const { seeker, tick, events } = world;
  if (seeker.hp <= 0) {
    world.phase = 'dying';
    world.endTick = tick;
    events.emit('death', seeker.x, seeker.y);
  } else if (world.endTick === 0 && world.enemies.count === 0) {
    world.endTick = tick;
    seeker.safeUntil = tick + 2 * ENDING_TICKS;
    events.emit('cleared', seeker.x, seeker.y);
  } else if (world.endTick > 0 && tick >= world.endTick + ENDING_TICKS) {
    world.phase = world.stage % FUSION_EVERY === 0 && fusionsOpen(world).length > 0 ? 'fusion' : 'writing';
  }
}

export function spellsIn({ slots }: GrimoireWorld, chosen: readonly number[]): Spell[] {
  return slots.filter((spell, slot): spell is Spell => spell !== null && chosen.includes(slot));
}

/** Each set of slots that could be fused. */
export function fusionsOpen(world: GrimoireWorld): number[][] {
  const sets = [
    [0, 1],
    [0, 2],
    [1, 2],
    [0, 1, 2],
  ];
  return sets.filter((set) => spellsIn(world, set).length === set.length && canFuse(spellsIn(world, set)));
}

/** An answer that the present page does not ask for does nothing. */
export function answer(world: GrimoireWorld, action: GrimoireAction): void {
  const { phase, slots } = world;
  if (action.type === 'start' && phase === 'title') {
    enterFloor(world);
  } else if (action.type === 'fuse' && phase === 'fusion') {
    const set = fusionsOpen(world).find((open) => String(open) === String(action.slots));
    if (set) {
      const fused = fuse(spellsIn(world, set));
      world.slots = slots.map((spell, slot) => (slot === set[0] ? fused : set.includes(slot) ? null : spell));
      world.active = set[0];
    }
    world.phase = 'writing';
  } else if (action.type === 'manifest' && phase === 'writing') {
    // Again, since a command may come from a file.
    const manifest = repair(action.manifest, world.stage + 1);
    if (manifest)
      Object.assign(world, {
        manifest,
        author: action.author,
        excuse: action.excuse,
        stage: world.stage + 1,
        phase: 'chronicle',
      });
  } else if (action.type === 'equip' && phase === 'chronicle' && (action.slot ?? 0) < SLOTS) {
    if (action.slot !== null)
      [slots[action.slot], world.active] = [spellOf(world.manifest.new_spell), action.slot];
    enterFloor(world);
  }
}
