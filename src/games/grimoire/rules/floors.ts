/** Starting and ending a floor, and the choices between floors. */

import { placePlayer } from '../../../dungeon/player-body.ts';
import { openSpots } from '../../../dungeon/walls.ts';
import { createRandom, nextItem, shuffled } from '../../../engine/math/random.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { ARCHETYPE_IDS, modifierBit } from './archetypes.ts';
import { addEnemy } from './attacks.ts';
import { healSeeker } from './damage.ts';
import { CHAMBERS, FLOORS_PER_FUSION, maxHpAt, SEEKER, SLOTS } from './data.ts';
import { chamberAt, START, TILES } from './layout.ts';
import { repair } from './manifest.ts';
import { canFuse, fuse, type Spell, spellOf } from './spells.ts';
import {
  createFloorStats,
  floorSeed,
  type GrimoireAction,
  type GrimoireWorld,
  generateFloorLayout,
} from './world.ts';

/** The pause after the last kill or the Seeker's death, before the next dialog opens. */
export const END_DELAY_TICKS = ticksIn(1.3);

/** The enemies are spread evenly over every chamber except the Seeker's. */
export function enterFloor(world: GrimoireWorld): void {
  const { seed, stage, manifest, seeker, enemies, tick } = world;
  const walls = generateFloorLayout(seed, stage, manifest);
  Object.assign(world, {
    walls,
    phase: 'playing',
    endTick: 0,
    echoes: [],
    tally: createFloorStats(),
    readyTicks: world.readyTicks.map(() => 0),
  });
  enemies.clear();
  for (const table of [world.shots.table, world.darts.table, world.blasts, world.scrolls]) table.clear();
  placePlayer(seeker, START);
  const maxHp = maxHpAt(manifest.player_hp_scale);
  Object.assign(seeker, {
    maxHp,
    hp: (seeker.hp / seeker.maxHp) * maxHp,
    drift: { x: 0, y: 0 },
    cursor: null,
    acidUntil: 0,
    safeUntil: tick + ticksIn(SEEKER.entryInvulnerableSeconds),
  });
  healSeeker(world, maxHp * SEEKER.floorHealShare);

  const random = createRandom(floorSeed(seed, stage), `spawns ${stage}`);
  const spots = openSpots(walls, TILES['.']);
  const spotsByChamber = Array.from({ length: CHAMBERS.across * CHAMBERS.down }, (_, chamber) =>
    spots.filter((spot) => chamberAt(spot) === chamber),
  ).slice(1);
  const spawnPerEnemy = manifest.enemy_spawns.flatMap((spawn) =>
    Array.from({ length: spawn.count }, () => spawn),
  );
  for (const [index, { archetype, modifiers }] of shuffled(random, spawnPerEnemy).entries()) {
    const bits = modifiers.reduce((all, modifier) => all | modifierBit(modifier), 0);
    addEnemy(
      world,
      ARCHETYPE_IDS.indexOf(archetype),
      nextItem(random, spotsByChamber[index % spotsByChamber.length]),
      bits,
    );
  }
}

export function checkFloorEnd(world: GrimoireWorld): void {
  const { seeker, tick, events } = world;
  if (seeker.hp <= 0) {
    world.phase = 'dying';
    world.endTick = tick;
    events.emit('death', seeker.x, seeker.y);
  } else if (world.endTick === 0 && world.enemies.count === 0) {
    world.endTick = tick;
    seeker.safeUntil = tick + 2 * END_DELAY_TICKS;
    events.emit('cleared', seeker.x, seeker.y);
  } else if (world.endTick > 0 && tick >= world.endTick + END_DELAY_TICKS) {
    const offersFusion = world.stage % FLOORS_PER_FUSION === 0 && availableFusions(world).length > 0;
    world.phase = offersFusion ? 'fusion' : 'writing';
  }
}

export function spellsIn({ slots }: GrimoireWorld, chosen: readonly number[]): Spell[] {
  return slots.filter((spell, slot): spell is Spell => spell !== null && chosen.includes(slot));
}

export function availableFusions(world: GrimoireWorld): number[][] {
  const sets = [
    [0, 1],
    [0, 2],
    [1, 2],
    [0, 1, 2],
  ];
  return sets.filter((set) => spellsIn(world, set).length === set.length && canFuse(spellsIn(world, set)));
}

/** An action that does not belong to the phase is ignored. */
export function applyChoice(world: GrimoireWorld, action: GrimoireAction): void {
  const { phase, slots } = world;
  if (action.type === 'start' && phase === 'title') {
    enterFloor(world);
  } else if (action.type === 'fuse' && phase === 'fusion') {
    const set = availableFusions(world).find((open) => String(open) === String(action.slots));
    if (set) {
      const fused = fuse(spellsIn(world, set));
      world.slots = slots.map((spell, slot) => (set.includes(slot) ? null : spell));
      world.slots[set[0]] = fused;
      world.active = set[0];
    }
    world.phase = 'writing';
  } else if (action.type === 'manifest' && phase === 'writing') {
    // The client has already repaired the manifest, but a command may also come from a replay file.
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
    if (action.slot !== null) {
      slots[action.slot] = spellOf(world.manifest.new_spell);
      world.active = action.slot;
    }
    enterFloor(world);
  }
}
