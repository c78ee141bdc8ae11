/** The bosses' moves. Speeds are in pixels a second. Do not rename a move: saved runs store its name. */

import { pushPlayer } from '../../../dungeon/player-body.ts';
import { fits } from '../../../dungeon/walls.ts';
import { along, directionTo, fanOf, ringOf, turned, turnedToward } from '../../../engine/math/angles.ts';
import { nextDirection } from '../../../engine/math/random.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { SPECIES, SPECIES_IDS, type SpeciesId } from './bestiary.ts';
import { DIFFICULTIES } from './data.ts';
import { addEnemy } from './enemies.ts';
import { fireEnemyShots } from './enemy-shots.ts';
import type { BitWorld, Boss } from './world.ts';

export type PerDifficulty = number | readonly [easy: number, medium: number, hard: number];

/** The argument of a move's callbacks. `at` is the boss's position. */
interface MoveContext {
  readonly world: BitWorld;
  readonly boss: Boss;
  readonly at: Point;
}

export interface Move {
  /** The warning that is drawn before the move. */
  readonly telegraph: 'line' | 'wedge' | 'growingRing' | 'shrinkingRings' | 'eggs';
  readonly telegraphSeconds: number;
  readonly seconds: PerDifficulty;
  /** The move's weight in the random choice, for each stage. The last entry also applies to later stages. */
  readonly weights: readonly number[];
  readonly intervalSeconds?: PerDifficulty;
  onInterval?(context: MoveContext): void;
  onTick?(context: MoveContext): void;
  onEnd?(context: MoveContext): void;
}

export interface BossScript {
  readonly introSeconds: number;
  readonly cooldownSeconds: readonly [min: number, max: number];
  /** When the boss's HP falls to `hpShare`, the boss enters the next stage and starts `openingMove`. */
  readonly stages: readonly { readonly hpShare: number; readonly openingMove: string }[];
  readonly moves: Readonly<Record<string, Move>>;
}

/** The boss is the first enemy added to its sector, so it is always in the first row. */
export const BOSS_ROW = 0;

const MINION_FALL_TICKS = ticksIn(0.4);

export function forDifficulty({ difficulty }: BitWorld, value: PerDifficulty): number {
  return typeof value === 'number' ? value : value[DIFFICULTIES[difficulty].index];
}

function fire({ world, at }: MoveContext, directions: readonly Direction[], speed: number): void {
  fireEnemyShots(world, at, directions, { speed });
}

function turnTowardBit({ world, boss, at }: MoveContext, radiansPerSecond: number): void {
  boss.aim = turnedToward(boss.aim, directionTo(at, world.bit), perTick(radiansPerSecond));
}

function charge(speed: PerDifficulty, homingRadiansPerSecond: number): Move['onTick'] {
  return (context) => {
    const { world, boss } = context;
    turnTowardBit(context, homingRadiansPerSecond);
    world.enemies.walk(world.walls, BOSS_ROW, boss.aim, perTick(forDifficulty(world, speed)));
  };
}

function fan(count: number, gapRadians: number, speed: number): Move['onInterval'] {
  return (context) => {
    fire(context, fanOf(context.boss.aim, count, gapRadians), speed);
    // Aim after firing, so that the first volley follows the telegraph and later volleys follow bit.
    context.boss.aim = directionTo(context.at, context.world.bit);
  };
}

function rotatingRing(count: number, speed: number, stepRadians: PerDifficulty): Move['onInterval'] {
  return (context) => {
    fire(context, ringOf(context.boss.aim, count), speed);
    context.boss.aim = turned(context.boss.aim, forDifficulty(context.world, stepRadians));
  };
}

function spawn(id: SpeciesId, count: PerDifficulty, cap: PerDifficulty): Move['onInterval'] {
  return ({ world, at }) => {
    const { enemies, walls, random } = world;
    const wanted = forDifficulty(world, count);
    const maxMinions = forDifficulty(world, cap);
    for (let spawned = 0; spawned < wanted && enemies.count - 1 < maxMinions; spawned++) {
      const beside = along(at, nextDirection(random), enemies.columns.radius[BOSS_ROW]);
      const position = fits(walls, beside, SPECIES[id].radius) ? beside : at;
      const row = addEnemy(world, SPECIES_IDS.indexOf(id), position, MINION_FALL_TICKS);
      enemies.columns.isHunting[row] = 1;
    }
  };
}

const TENDRIL_LEAD_TICKS = ticksIn(0.12);
const TENDRIL_TURN_RADIANS = 0.12;
const VACUUM_PULL_SPEED = 40;

export const BOSS_SCRIPTS: Readonly<Record<'broodmother' | 'matriarch', BossScript>> = {
  broodmother: {
    introSeconds: 4.9,
    cooldownSeconds: [0.4, 0.9],
    stages: [{ hpShare: 0.5, openingMove: 'lunge' }],
    moves: {
      spawn: {
        telegraph: 'eggs',
        telegraphSeconds: 0.6,
        seconds: 1.3,
        weights: [40, 0],
        intervalSeconds: 0.4,
        onInterval: spawn('spider', 1, [2, 3, 3]),
      },
      fan: {
        telegraph: 'wedge',
        telegraphSeconds: 0.7,
        seconds: 2.4,
        weights: [30, 0],
        intervalSeconds: [0.74, 0.58, 0.48],
        onInterval: fan(5, 0.24, 74),
      },
      charge: {
        telegraph: 'line',
        telegraphSeconds: 0.8,
        seconds: 1.5,
        weights: [30, 0],
        onTick: charge(66, 0.6),
      },
      lunge: {
        telegraph: 'line',
        telegraphSeconds: 0.9,
        seconds: 0.35,
        weights: [0],
        onTick: charge(200, 0),
        onEnd: spawn('spider', 5, [4, 5, 5]),
      },
      swarm: {
        telegraph: 'eggs',
        telegraphSeconds: 0.5,
        seconds: 1.3,
        weights: [0, 30],
        intervalSeconds: 0.25,
        onInterval: spawn('spider', 1, [4, 5, 5]),
      },
      wideFan: {
        telegraph: 'wedge',
        telegraphSeconds: 0.6,
        seconds: 2.8,
        weights: [0, 28],
        intervalSeconds: [0.62, 0.48, 0.4],
        onInterval: fan(7, 0.24, 88),
      },
      stampede: {
        telegraph: 'line',
        telegraphSeconds: 0.7,
        seconds: 1.8,
        weights: [0, 20],
        onTick: charge([72, 80, 86], 0.6),
      },
      sweep: {
        telegraph: 'wedge',
        telegraphSeconds: 0.7,
        seconds: 3,
        weights: [0, 22],
        intervalSeconds: 0.18,
        onTick: (context) => turnTowardBit(context, 0.7),
        onInterval: (context) => fire(context, fanOf(context.boss.aim, 3, 0.12), 84),
      },
    },
  },
  matriarch: {
    introSeconds: 5.4,
    cooldownSeconds: [0.7, 1.3],
    stages: [
      { hpShare: 0.48, openingMove: 'nova' },
      { hpShare: 0.34, openingMove: 'maelstrom' },
    ],
    moves: {
      fan: {
        telegraph: 'growingRing',
        telegraphSeconds: 0.6,
        seconds: [2.6, 3.2, 4],
        weights: [28, 28, 0],
        intervalSeconds: [0.52, 0.42, 0.34],
        onInterval: rotatingRing(8, 72, [0.11, 0.16, 0.24]),
      },
      quickFan: {
        telegraph: 'growingRing',
        telegraphSeconds: 0.6,
        seconds: [2.6, 3.2, 4],
        weights: [0, 0, 28],
        intervalSeconds: [0.43, 0.34, 0.28],
        onInterval: rotatingRing(8, 72, [0.11, 0.16, 0.24]),
      },
      summon: {
        telegraph: 'eggs',
        telegraphSeconds: 0.6,
        seconds: 0.2,
        weights: [18],
        onEnd: spawn('leech', [3, 4, 6], 12),
      },
      tendril: {
        telegraph: 'line',
        telegraphSeconds: 0.6,
        seconds: [0.45, 0.63, 0.585],
        weights: [12],
        intervalSeconds: [0.09, 0.09, 0.065],
        onInterval(context) {
          const { x, y, lastX, lastY } = context.world.bit;
          const ahead = { x: x + (x - lastX) * TENDRIL_LEAD_TICKS, y: y + (y - lastY) * TENDRIL_LEAD_TICKS };
          fire(context, [context.boss.aim], 108);
          context.boss.aim = turnedToward(
            context.boss.aim,
            directionTo(context.at, ahead),
            TENDRIL_TURN_RADIANS,
          );
        },
      },
      whirlpool: {
        telegraph: 'growingRing',
        telegraphSeconds: 0.6,
        seconds: [1.45, 1.85, 2.35],
        weights: [14, 14, 0],
        intervalSeconds: 0.22,
        onInterval: rotatingRing(5, 66, 0.55),
      },
      maelstrom: {
        telegraph: 'growingRing',
        telegraphSeconds: 0.6,
        seconds: [1.45, 1.85, 2.35],
        weights: [0, 0, 14],
        intervalSeconds: 0.16,
        onInterval: rotatingRing(5, 66, 0.55),
      },
      vacuum: {
        telegraph: 'shrinkingRings',
        telegraphSeconds: 0.6,
        seconds: [0.9, 1.2, 1.5],
        weights: [12],
        onTick: ({ world, at }) =>
          pushPlayer(world.walls, world.bit, directionTo(world.bit, at), perTick(VACUUM_PULL_SPEED)),
        onEnd: rotatingRing(12, 80, 0),
      },
      rush: {
        telegraph: 'line',
        telegraphSeconds: 0.7,
        seconds: [0.5, 0.6, 0.7],
        weights: [16],
        onTick: charge([110, 135, 160], 0),
      },
      nova: {
        telegraph: 'growingRing',
        telegraphSeconds: 1.2,
        seconds: 0.1,
        weights: [0],
        onEnd: rotatingRing(16, 58, 0),
      },
    },
  },
};
