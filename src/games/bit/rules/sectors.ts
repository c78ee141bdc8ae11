/** Entering a sector, clearing it, and leaving it. */

import { placePlayer } from '../../../dungeon/player-body.ts';
import { tileAt, tileCentre } from '../../../dungeon/walls.ts';
import { along, distanceBetween } from '../../../engine/math/angles.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { isBoss, SPECIES_IDS } from './bestiary.ts';
import { healBit } from './bit.ts';
import { scriptOf } from './boss.ts';
import { BOSS_ROW } from './boss-moves.ts';
import { BIT, bossOf, MIDDLE, SECTORS, TILE } from './data.ts';
import { addEnemy } from './enemies.ts';
import { generateLayout, oppositeOf, SIDES, TILES } from './layout.ts';
import { drawOffer } from './offers.ts';
import { drawWave } from './waves.ts';
import type { BitWorld } from './world.ts';

/** The length of the doors' closing animation. The doors are solid from the first tick. */
export const DOOR_CLOSE_TICKS = 16;
const FIRST_SPAWN_TICKS = ticksIn(0.6);
/** The delay from the last kill to the mutation cards, which gives the player time to stop firing. */
const OFFER_DELAY_TICKS = ticksIn(0.9);
const ENTRY_DISTANCE = 2 * TILE;
/** A door's tiles lie within this distance of its centre. */
const DOOR_RADIUS = 1.5 * TILE;
/** The share of its intro that a boss spends falling. */
export const BOSS_FALL_SHARE = 0.45;

export function enterSector(world: BitWorld, sector: number, entranceSide: number): void {
  const { bit, stats, clock, enemies } = world;
  const { walls, entrance, exits } = generateLayout(world.seed, sector, entranceSide);
  const inward = SIDES[oppositeOf(entranceSide)];
  walls.tiles = walls.tiles.map((tile) => (tile === TILES.doorway ? TILES.shutDoor : tile));
  Object.assign(world, {
    sector,
    walls,
    doors: [entrance, ...exits],
    enteredAt: clock,
    clearedAt: 0,
    areExitsOpen: false,
    boss: null,
  });
  world.phase = 'playing';
  world.wave = bossOf(sector) ? [] : drawWave(world.seed, sector);
  world.nextDropAt = clock + FIRST_SPAWN_TICKS;
  enemies.clear();
  for (const table of [world.shots.table, world.spit.table, world.patches]) table.clear();
  placePlayer(bit, along(entrance, inward, ENTRY_DISTANCE));
  Object.assign(bit, {
    heading: inward,
    aim: inward,
    shells: stats.shells,
    stamina: stats.dashCharges,
    safeUntil: clock + ticksIn(BIT.entrySafeSeconds),
  });

  const id = bossOf(sector);
  if (!id) return;
  const introTicks = ticksIn(scriptOf(world).introSeconds);
  addEnemy(world, SPECIES_IDS.indexOf(id), MIDDLE, introTicks * BOSS_FALL_SHARE);
  world.boss = {
    move: null,
    shownAt: 0,
    startsAt: 0,
    endsAt: clock + introTicks,
    nextBeatAt: 0,
    aim: SIDES[1],
    stage: 0,
  };
  world.phase = 'bossIntro';
  bit.safeUntil += introTicks;
}

/** Kills a dead boss's minions. Call it before `removeDeadEnemies`, while the boss is still in BOSS_ROW. */
export function handleBossDeath(world: BitWorld): void {
  const { hp, kind } = world.enemies.columns;
  if (!world.boss || !isBoss(kind[BOSS_ROW]) || hp[BOSS_ROW] > 0) return;
  hp.fill(0, 0, world.enemies.count);
  world.boss = null;
}

export function updateSector(world: BitWorld): void {
  const { bit, clock, events, walls } = world;
  if (clock === world.enteredAt + DOOR_CLOSE_TICKS) {
    for (const { x, y } of world.doors) events.emit('slam', x, y);
  }
  if (world.clearedAt === 0) {
    if (world.enemies.count > 0 || world.wave.length > 0) return;
    world.clearedAt = clock;
    world.spit.table.clear();
    world.patches.clear();
  } else if (!world.areExitsOpen) {
    if (clock < world.clearedAt + OFFER_DELAY_TICKS) return;
    world.phase = world.sector === SECTORS ? 'victory' : 'mutation';
    world.offer = world.sector === SECTORS ? [] : drawOffer(world);
    openExits(world);
  } else if (walls.tiles[tileAt(walls, bit)] === TILES.doorway) {
    if (bossOf(world.sector)) world.phase = 'chapterMap';
    else goThroughDoor(world);
  }
}

function openExits(world: BitWorld): void {
  const { walls, events } = world;
  const exits = world.doors.slice(1);
  const isExit = (index: number) =>
    exits.some((exit) => distanceBetween(exit, tileCentre(walls, index)) < DOOR_RADIUS);
  walls.tiles = walls.tiles.map((tile, index) =>
    tile === TILES.shutDoor && isExit(index) ? TILES.doorway : tile,
  );
  world.areExitsOpen = true;
  for (const { x, y } of exits) events.emit('open', x, y);
}

/** Enters the next sector by the nearest exit, and heals bit. After a boss the heal is a full one. */
export function goThroughDoor(world: BitWorld): void {
  const { bit, stats, sector } = world;
  const [exit] = world.doors.slice(1).sort((a, b) => distanceBetween(a, bit) - distanceBetween(b, bit));
  enterSector(world, sector + 1, oppositeOf(exit.side));
  healBit(world, bossOf(sector) ? stats.maxHp : stats.doorHeal);
}
