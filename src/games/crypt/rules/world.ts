/** The state of one run, and how a run begins. */

import * as v from 'valibot';
import { createRandom, type Random } from '../../../engine/math/random.ts';
import type { Command } from '../../../engine/sim/command.ts';
import { Events } from '../../../engine/sim/events.ts';
import type { World } from '../../../engine/sim/rules.ts';
import { COUNT } from '../../../engine/sim/schema.ts';
import { Table } from '../../../engine/sim/table.ts';
import { type KernelName, Swarm } from '../../../swarm/index.ts';
import { type Kinds, STANDARD_KINDS } from './breeds.ts';
import {
  type CardAmounts,
  cardAmounts,
  LEVELS,
  PLAYER,
  SHOT,
  SPAWN,
  STARTING_STATS,
  type Stats,
  UPGRADES,
  type UpgradeId,
} from './data.ts';
import { EssenceTable } from './essence-table.ts';
import { type ViewExtent, viewExtent } from './view-extent.ts';

/** What a scene or a test may vary. The game itself always uses STANDARD_SETUP. */
export interface Setup {
  readonly invulnerable: boolean;
  readonly levelling: boolean;
  /** The player's HP and stats at the start. */
  readonly hp: number;
  readonly stats: Readonly<Stats>;
  readonly shotSpeed: number;
  readonly levelGrowth: number;
  readonly cardAmounts: CardAmounts;
  readonly bruteShare: number;
  /** A fixed interval that replaces the standard ramp. A schedule sets this value before each tick. */
  spawnIntervalSeconds: number | null;
}

export const STANDARD_SETUP: Setup = {
  invulnerable: false,
  levelling: true,
  hp: PLAYER.hp,
  stats: STARTING_STATS,
  shotSpeed: SHOT.speed,
  levelGrowth: LEVELS.growth,
  cardAmounts: cardAmounts((id) => UPGRADES[id].amount),
  bruteShare: SPAWN.bruteShare,
  spawnIntervalSeconds: null,
};

export const ACTION = v.union([
  v.object({ type: v.literal('pick'), card: COUNT }),
  v.object({ type: v.literal('resize'), width: COUNT, height: COUNT }),
]);
export type CryptAction = v.InferOutput<typeof ACTION>;
export type CryptCommand = Command<CryptAction>;
export type CryptEvent = 'hit' | 'kill' | 'pickup' | 'hurt';

const ENEMY_COLUMNS = {
  /** The tick on which a shot last hit the enemy, or 0. */
  struckTick: Uint32Array,
  hp: Uint16Array,
  kind: Uint8Array,
};

const SHOT_COLUMNS = {
  x: Float64Array,
  y: Float64Array,
  directionX: Float64Array,
  directionY: Float64Array,
  firedTick: Uint32Array,
};

export interface Player {
  x: number;
  y: number;
  /** How far the player moved in the last tick. */
  movedX: number;
  movedY: number;
  /** The unit vector in which the player last moved. */
  facingX: number;
  facingY: number;
  hp: number;
}

export interface CryptWorld extends World {
  phase: 'playing' | 'levelUp' | 'gameOver';
  setup: Setup;
  kinds: Kinds;
  readonly player: Player;
  readonly stats: Stats;
  readonly enemies: Swarm<typeof ENEMY_COLUMNS>;
  readonly shots: Table<typeof SHOT_COLUMNS>;
  readonly essences: EssenceTable;
  readonly events: Events<CryptEvent>;
  readonly spawnRandom: Random;
  readonly cardRandom: Random;
  view: ViewExtent;
  /** These two times may have a fraction of a tick. */
  nextSpawnTick: number;
  nextShotTick: number;
  /** The serial of the first enemy born in this tick. */
  firstNewborn: number;
  kills: number;
  level: number;
  xp: number;
  xpThreshold: number;
  offer: UpgradeId[];
  /** The cards taken so far, in order. */
  readonly build: UpgradeId[];
}

const FIRST_TICK = 1;
/** The rules assume this screen until a `resize` action arrives. */
export const ASSUMED_SCREEN = { width: 1280, height: 720 };

export function create(seed: string, setup: Setup = STANDARD_SETUP, kernel: KernelName = 'simd'): CryptWorld {
  return {
    seed,
    setup,
    kinds: STANDARD_KINDS,
    tick: 0,
    phase: 'playing',
    player: { x: 0, y: 0, movedX: 0, movedY: 0, facingX: 1, facingY: 0, hp: setup.hp },
    stats: { ...setup.stats },
    enemies: new Swarm(ENEMY_COLUMNS, kernel),
    shots: new Table(SHOT_COLUMNS),
    essences: new EssenceTable(),
    events: new Events(),
    spawnRandom: createRandom(seed, 'spawns'),
    cardRandom: createRandom(seed, 'cards'),
    view: viewExtent(ASSUMED_SCREEN.width, ASSUMED_SCREEN.height),
    nextSpawnTick: FIRST_TICK,
    nextShotTick: FIRST_TICK,
    firstNewborn: 0,
    kills: 0,
    level: 1,
    xp: 0,
    xpThreshold: LEVELS.firstThreshold,
    offer: [],
    build: [],
  };
}
