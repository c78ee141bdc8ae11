/** Plays a wave table. A row takes effect in the tick that begins at the row's time. */

import type { Point } from '../../../../engine/math/vector.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../../engine/sim/time.ts';
import { newestBreed } from '../../rules/breeds.ts';
import { BRUTE, CRAWLER, SPAWN } from '../../rules/data.ts';
import { addEnemy, drawEnemyKind, spawnEnemy } from '../../rules/spawning.ts';
import type { CryptWorld } from '../../rules/world.ts';
import { makeRoom, placeSpawns } from '../placing.ts';
import type { SceneWorld } from '../world.ts';
import { distanceOutOfSight } from '../wrap.ts';
import { FORMATIONS } from './formations.ts';
import { type Burst, enemyNamesOf, type Wave, type WaveTable } from './table.ts';

export interface WaveProgress {
  /** The first row that has not taken effect. */
  nextRow: number;
  readonly streams: Stream[];
  repeats: readonly Repeat[];
}

/** A row whose burst comes again and again. */
interface Repeat {
  readonly row: number;
  /** The repeat's next time on the clock, which may have a fraction of a tick. */
  dueTick: number;
}

/** The steady spawns of one kind. A kind of null is the game's usual mix. */
interface Stream {
  readonly kind: number | null;
  rate: number;
  /** The spawns that are owed, in sixtieths. With this unit a whole rate adds up with no rounding. */
  owed: number;
}

/**
 * A scene that starts late gets the rates, the repeats and the numbers of the earlier rows, but not their past
 * bursts. The scene's starting enemies also get the numbers of the rows at the very start.
 */
export function skipPastWaves(world: SceneWorld): void {
  const { scene, waves, tick } = world;
  takeDueRows(world);
  for (const repeat of waves.repeats) {
    const everyTicks = ticksIn(scene.waves[repeat.row].every ?? 0);
    repeat.dueTick += Math.max(0, Math.ceil((tick - repeat.dueTick) / everyTicks)) * everyTicks;
  }
  for (const wave of scene.waves) if (wave.tick === tick) takeNumbers(world, wave);
}

export function spawnWaves(world: SceneWorld): void {
  const { scene, waves } = world;
  const firstRow = waves.nextRow;
  takeDueRows(world);
  for (let row = firstRow; row < waves.nextRow; row++) spawnBurstOf(world, scene.waves[row]);
  for (const repeat of waves.repeats) {
    if (Math.round(repeat.dueTick) >= world.tick) continue;
    spawnBurstOf(world, scene.waves[repeat.row]);
    repeat.dueTick += ticksIn(scene.waves[repeat.row].every ?? 0);
  }
  for (const stream of waves.streams) {
    stream.owed += stream.rate;
    // Rounding up makes a new stream's first enemy spawn at once.
    const count = Math.ceil(stream.owed / TICKS_PER_SECOND);
    if (count <= 0) continue;
    stream.owed -= count * TICKS_PER_SECOND;
    spawnGroup(world, stream.kind, { count, pattern: 'scatter' });
  }
}

function spawnBurstOf(world: SceneWorld, { enemy, burst }: Wave): void {
  if (burst) spawnGroup(world, kindOf(world.scene.waves, enemy), burst);
}

function takeDueRows(world: SceneWorld): void {
  const { scene, waves, tick } = world;
  for (; waves.nextRow < scene.waves.length && scene.waves[waves.nextRow].tick < tick; waves.nextRow++) {
    const wave = scene.waves[waves.nextRow];
    if (wave.rate !== undefined) setRate(waves.streams, kindOf(scene.waves, wave.enemy), wave.rate);
    if (wave.every !== undefined) {
      const others = waves.repeats.filter(({ row }) => scene.waves[row].enemy !== wave.enemy);
      const repeat = { row: waves.nextRow, dueTick: wave.tick + ticksIn(wave.every) };
      waves.repeats = wave.every > 0 ? [...others, repeat] : others;
    }
    takeNumbers(world, wave);
  }
}

function takeNumbers(world: SceneWorld, { enemy, numbers }: Wave): void {
  const kind = kindOf(world.scene.waves, enemy);
  if (numbers && kind !== null) beginBreed(world, kind, numbers);
}

function kindOf(table: WaveTable, enemy: string | undefined): number | null {
  return enemy === undefined ? null : enemyNamesOf(table).indexOf(enemy);
}

/** A running stream keeps its rhythm. Otherwise each row of a gradual ramp would add one more spawn. */
function setRate(streams: Stream[], kind: number | null, rate: number): void {
  const stream = streams.find((other) => other.kind === kind);
  if (!stream) streams.push({ kind, rate, owed: 0 });
  else Object.assign(stream, { rate, owed: stream.rate > 0 ? stream.owed : 0 });
}

function beginBreed(world: CryptWorld, kind: number, changes: Wave['numbers']): void {
  const { births } = world.enemies;
  const breed = { ...newestBreed(world, kind), ...changes, firstId: births };
  // A breed that no enemy was born into is dropped.
  world.kinds = world.kinds.with(kind, [
    ...world.kinds[kind].filter(({ firstId }) => firstId < births),
    breed,
  ]);
}

function spawnGroup(world: SceneWorld, kind: number | null, { count: wanted, pattern }: Burst): void {
  const { player, enemies, scene } = world;
  const count = Math.min(wanted, SPAWN.maxEnemies - enemies.count);
  if (pattern === 'scatter') {
    for (let born = 0; born < count; born++) spawnEnemy(world, kind ?? drawEnemyKind(world));
    placeSpawns(world, count);
    return;
  }
  const kinds = kind === null ? [CRAWLER, BRUTE] : [kind];
  const radius = Math.max(...kinds.map((each) => newestBreed(world, each).radius));
  const add = ({ x, y }: Point) => addEnemy(world, kind ?? drawEnemyKind(world), player.x + x, player.y + y);
  // Adding an enemy makes the next query slow, so a formation makes all its room first.
  const waiting: Point[] = [];
  FORMATIONS[pattern](
    {
      count,
      spacing: 2 * radius,
      // The enemies that make room for a formation must also vanish out of sight.
      nearest: distanceOutOfSight(world, radius + (scene.wrap ? 2 * enemies.largestRadius : 0)),
      ahead: { x: player.facingX, y: player.facingY },
      random: world.spawnRandom,
    },
    (offset) => (scene.wrap ? waiting.push(offset) : add(offset)),
  );
  makeRoom(world, waiting, radius);
  for (const offset of waiting) add(offset);
}
