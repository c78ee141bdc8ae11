/** The bosses' moves. Three numbers in a row are for Easy, Medium and Hard. */

import { pushPlayer } from '../../../dungeon/player-body.ts';
import { fits } from '../../../dungeon/walls.ts';
import { along, directionTo, fanOf, ringOf, turned, turnedToward } from '../../../engine/math/angles.ts';
import { nextDirection } from '../../../engine/math/random.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { SPECIES, SPECIES_IDS, type SpeciesId } from './bestiary.ts';
import { DIFFICULTIES } from './data.ts';
import { addEnemy } from './enemies.ts';
import { spitAt } from './spit.ts';
import type { BitWorld, Boss } from './world.ts';

export type Graded = number | readonly [number, number, number];

/** A boss in the middle of a move. */
export interface Turn {
  readonly world: BitWorld;
  readonly boss: Boss;
  readonly at: Point;
}

export interface Move {
  /** What its warning shows: a line, a wedge, a circle that grows or shrinks, or eggs. */
  readonly tell: 'line' | 'wedge' | 'swell' | 'draw' | 'eggs';
  readonly tellSeconds: number;
  readonly seconds: Graded;
  /** By stage. The last holds for any later one. */
  readonly odds: readonly number[];
  readonly beatSeconds?: Graded;
  beat?(turn: Turn): void;
  everyTick?(turn: Turn): void;
  finish?(turn: Turn): void;
}

export interface Script {
  readonly introSeconds: number;
  readonly cooldownSeconds: readonly [least: number, most: number];
  /** Below each share of its HP it enters the next stage, with that move. */
  readonly stages: readonly { readonly below: number; readonly opener: string }[];
  readonly moves: Readonly<Record<string, Move>>;
}

/** The boss is the first to enter its sector. */
export const BOSS_ROW = 0;

export function graded({ difficulty }: BitWorld, value: Graded): number {
  return typeof value === 'number' ? value : value[DIFFICULTIES[difficulty].column];
}

function fire({ world, at }: Turn, directions: readonly Direction[], speed: number): void {
  spitAt(world, at, directions, { speed });
}

function track({ world, boss, at }: Turn, radiansPerSecond: number): void {
  boss.aim = turnedToward(boss.aim, directionTo(at, world.bit), perTick(radiansPerSecond));
}

function charge(speed: Graded, homing: number): Move['everyTick'] {
  return (turn) => {
    const { world, boss } = turn;
    track(turn, homing);
    world.enemies.walk(world.walls, BOSS_ROW, boss.aim, perTick(graded(world, speed)));
  };
}

function fan(count: number, gap: number, speed: number): Move['beat'] {
  return (turn) => {
    fire(turn, fanOf(turn.boss.aim, count, gap), speed);
    // The first goes where the warning showed, and the rest follow bit.
    turn.boss.aim = directionTo(turn.at, turn.world.bit);
  };
}

function wheel(count: number, speed: number, turnEach: Graded): Move['beat'] {
  return (turn) => {
    fire(turn, ringOf(turn.boss.aim, count), speed);
    turn.boss.aim = turned(turn.boss.aim, graded(turn.world, turnEach));
  };
}

function spawn(id: SpeciesId, count: Graded, cap: Graded): Move['beat'] {
  return ({ world, at }) => {
    const { enemies, walls, random } = world;
    for (let born = 0; born < graded(world, count) && enemies.count - 1 < graded(world, cap); born++) {
      const beside = along(at, nextDirection(random), enemies.columns.radius[BOSS_ROW]);
      const row = addEnemy(
        world,
        SPECIES_IDS.indexOf(id),
        fits(walls, beside, SPECIES[id].radius) ? beside : at,
        ticksIn(0.4),
      );
      enemies.columns.isHunting[row] = 1;
    }
  };
}

const TENDRIL_LEAD_TICKS = ticksIn(0.12);
const TENDRIL_TURN = 0.12;
const VACUUM_PULL = 40;

export const SCRIPTS: Readonly<Record<'broodmother' | 'matriarch', Script>> = {
  broodmother: {
    introSeconds: 4.9,
    cooldownSeconds: [0.4, 0.9],
    stages: [{ below: 0.5, opener: 'lunge' }],
    moves: {
      spawn: {
        tell: 'eggs',
        tellSeconds: 0.6,
        seconds: 1.3,
        odds: [40, 0],
        beatSeconds: 0.4,
        beat: spawn('spider', 1, [2, 3, 3]),
      },
      fan: {
        tell: 'wedge',
        tellSeconds: 0.7,
        seconds: 2.4,
        odds: [30, 0],
        beatSeconds: [0.74, 0.58, 0.48],
        beat: fan(5, 0.24, 74),
      },
      charge: { tell: 'line', tellSeconds: 0.8, seconds: 1.5, odds: [30, 0], everyTick: charge(66, 0.6) },
      lunge: {
        tell: 'line',
        tellSeconds: 0.9,
        seconds: 0.35,
        odds: [0],
        everyTick: charge(200, 0),
        finish: spawn('spider', 5, [4, 5, 5]),
      },
      swarm: {
        tell: 'eggs',
        tellSeconds: 0.5,
        seconds: 1.3,
        odds: [0, 30],
        beatSeconds: 0.25,
        beat: spawn('spider', 1, [4, 5, 5]),
      },
      wideFan: {
        tell: 'wedge',
        tellSeconds: 0.6,
        seconds: 2.8,
        odds: [0, 28],
        beatSeconds: [0.62, 0.48, 0.4],
        beat: fan(7, 0.24, 88),
      },
      stampede: {
        tell: 'line',
        tellSeconds: 0.7,
        seconds: 1.8,
        odds: [0, 20],
        everyTick: charge([72, 80, 86], 0.6),
      },
      sweep: {
        tell: 'wedge',
        tellSeconds: 0.7,
        seconds: 3,
        odds: [0, 22],
        beatSeconds: 0.18,
        everyTick: (turn) => track(turn, 0.7),
        beat: (turn) => fire(turn, fanOf(turn.boss.aim, 3, 0.12), 84),
      },
    },
  },
  matriarch: {
    introSeconds: 5.4,
    cooldownSeconds: [0.7, 1.3],
    stages: [
      { below: 0.48, opener: 'nova' },
      { below: 0.34, opener: 'maelstrom' },
    ],
    moves: {
      fan: {
        tell: 'swell',
        tellSeconds: 0.6,
        seconds: [2.6, 3.2, 4],
        odds: [28, 28, 0],
        beatSeconds: [0.52, 0.42, 0.34],
        beat: wheel(8, 72, [0.11, 0.16, 0.24]),
      },
      quickFan: {
        tell: 'swell',
        tellSeconds: 0.6,
        seconds: [2.6, 3.2, 4],
        odds: [0, 0, 28],
        beatSeconds: [0.43, 0.34, 0.28],
        beat: wheel(8, 72, [0.11, 0.16, 0.24]),
      },
      summon: {
        tell: 'eggs',
        tellSeconds: 0.6,
        seconds: 0.2,
        odds: [18],
        finish: spawn('leech', [3, 4, 6], 12),
      },
      tendril: {
        tell: 'line',
        tellSeconds: 0.6,
        seconds: [0.45, 0.63, 0.585],
        odds: [12],
        beatSeconds: [0.09, 0.09, 0.065],
        beat(turn) {
          const { x, y, lastX, lastY } = turn.world.bit;
          const ahead = { x: x + (x - lastX) * TENDRIL_LEAD_TICKS, y: y + (y - lastY) * TENDRIL_LEAD_TICKS };
          fire(turn, [turn.boss.aim], 108);
          turn.boss.aim = turnedToward(turn.boss.aim, directionTo(turn.at, ahead), TENDRIL_TURN);
        },
      },
      whirlpool: {
        tell: 'swell',
        tellSeconds: 0.6,
        seconds: [1.45, 1.85, 2.35],
        odds: [14, 14, 0],
        beatSeconds: 0.22,
        beat: wheel(5, 66, 0.55),
      },
      maelstrom: {
        tell: 'swell',
        tellSeconds: 0.6,
        seconds: [1.45, 1.85, 2.35],
        odds: [0, 0, 14],
        beatSeconds: 0.16,
        beat: wheel(5, 66, 0.55),
      },
      vacuum: {
        tell: 'draw',
        tellSeconds: 0.6,
        seconds: [0.9, 1.2, 1.5],
        odds: [12],
        everyTick: ({ world, at }) =>
          pushPlayer(world.walls, world.bit, directionTo(world.bit, at), perTick(VACUUM_PULL)),
        finish: wheel(12, 80, 0),
      },
      rush: {
        tell: 'line',
        tellSeconds: 0.7,
        seconds: [0.5, 0.6, 0.7],
        odds: [16],
        everyTick: charge([110, 135, 160], 0),
      },
      nova: { tell: 'swell', tellSeconds: 1.2, seconds: 0.1, odds: [0], finish: wheel(16, 58, 0) },
    },
  },
};
