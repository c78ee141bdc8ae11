/** Plays a wave table. A row takes effect in the tick that begins at the row's time. */

import { TICKS_PER_SECOND } from '../../../../engine/sim/time.ts';
import { newestBreed } from '../../rules/breeds.ts';
import { BRUTE, CRAWLER, SPAWN, VIEW_HALF_DIAGONAL } from '../../rules/data.ts';
import { addEnemy, drawEnemyKind, spawnEnemy } from '../../rules/spawning.ts';
import type { CryptWorld } from '../../rules/world.ts';
import { moveSpawnsOut } from '../draw-back.ts';
import { FORMATIONS } from './formations.ts';
import { enemyNamesOf, type Pattern, type Wave, type WaveTable } from './table.ts';

export interface WaveProgress {
  /** The first row that has not taken effect. */
  nextRow: number;
  readonly streams: Stream[];
}

/** The steady spawns of one kind. A kind of null is the game's usual mix. */
interface Stream {
  readonly kind: number | null;
  rate: number;
  /** The spawns that are owed, in sixtieths. With this unit a whole rate adds up with no rounding. */
  owed: number;
}

interface WaveWorld extends CryptWorld {
  readonly scene: { readonly waves: WaveTable };
  readonly waves: WaveProgress;
  readonly viewScale: number;
}

/** A scene that starts late gets the rates and the numbers of the earlier rows, but not their bursts. */
export function skipPastWaves(world: WaveWorld): void {
  takeDueRows(world);
}

export function spawnWaves(world: WaveWorld): void {
  const { scene, waves } = world;
  const firstRow = waves.nextRow;
  takeDueRows(world);
  for (let row = firstRow; row < waves.nextRow; row++) {
    const { enemy, burst } = scene.waves[row];
    if (burst) spawnGroup(world, kindOf(scene.waves, enemy), burst.count, burst.pattern);
  }
  for (const stream of waves.streams) {
    stream.owed += stream.rate;
    // Rounding up makes a new stream's first enemy spawn at once.
    const count = Math.ceil(stream.owed / TICKS_PER_SECOND);
    if (count <= 0) continue;
    stream.owed -= count * TICKS_PER_SECOND;
    spawnGroup(world, stream.kind, count, 'scatter');
  }
}

function takeDueRows(world: WaveWorld): void {
  const { scene, waves, tick } = world;
  while (waves.nextRow < scene.waves.length && scene.waves[waves.nextRow].tick < tick) {
    const { enemy, rate, numbers } = scene.waves[waves.nextRow++];
    const kind = kindOf(scene.waves, enemy);
    if (rate !== undefined) setRate(waves.streams, kind, rate);
    if (numbers && kind !== null) beginBreed(world, kind, numbers);
  }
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

function spawnGroup(world: WaveWorld, kind: number | null, wanted: number, pattern: Pattern): void {
  const { player, enemies, viewScale } = world;
  const count = Math.min(wanted, SPAWN.maxEnemies - enemies.count);
  if (pattern === 'scatter') {
    for (let born = 0; born < count; born++) spawnEnemy(world, kind ?? drawEnemyKind(world));
    if (viewScale > 1) moveSpawnsOut(world, count, viewScale);
    return;
  }
  const kinds = kind === null ? [CRAWLER, BRUTE] : [kind];
  const radius = Math.max(...kinds.map((each) => newestBreed(world, each).radius));
  FORMATIONS[pattern](
    {
      count,
      spacing: 2 * radius,
      nearest: VIEW_HALF_DIAGONAL * viewScale + radius + SPAWN.viewClearance,
      ahead: { x: player.facingX, y: player.facingY },
      random: world.spawnRandom,
    },
    ({ x, y }) => addEnemy(world, kind ?? drawEnemyKind(world), player.x + x, player.y + y),
  );
}
