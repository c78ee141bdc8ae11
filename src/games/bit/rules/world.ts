/** The state of one run. It opens on the title, so that the difficulty enters as a command. */

import * as v from 'valibot';
import { Crowd } from '../../../dungeon/crowd.ts';
import { Paths } from '../../../dungeon/paths.ts';
import { createPlayerBody, type PlayerBody } from '../../../dungeon/player-body.ts';
import { Shots } from '../../../dungeon/shots.ts';
import type { Walls } from '../../../dungeon/walls.ts';
import { createRandom, type Random } from '../../../engine/math/random.ts';
import type { Direction } from '../../../engine/math/vector.ts';
import type { Command } from '../../../engine/sim/command.ts';
import { Events } from '../../../engine/sim/events.ts';
import type { World } from '../../../engine/sim/rules.ts';
import { COUNT } from '../../../engine/sim/schema.ts';
import { Table } from '../../../engine/sim/table.ts';
import { BIT, DIFFICULTY_IDS, type DifficultyId } from './data.ts';
import { type Door, layOut } from './layout.ts';
import { STARTING_STATS, type Stats } from './stats.ts';

export const ACTION = v.variant('type', [
  v.object({ type: v.literal('start'), difficulty: v.picklist(DIFFICULTY_IDS) }),
  v.object({ type: v.literal('pick'), card: COUNT }),
  /** Leaves the opening or the map. */
  v.object({ type: v.literal('go') }),
  v.object({ type: v.literal('dash') }),
]);
export type BitAction = v.InferOutput<typeof ACTION>;
export type BitCommand = Command<BitAction>;

/** The amount of `hit`, `kill` and `land` is the creature's kind. */
export type BitEvent =
  | 'shot'
  | 'hit'
  | 'glance'
  | 'kill'
  | 'splash'
  | 'spark'
  | 'burst'
  | 'dash'
  | 'hurt'
  | 'shrug'
  | 'heal'
  | 'death'
  | 'land'
  | 'windUp'
  | 'lunge'
  | 'spit'
  | 'roar'
  | 'slam'
  | 'open';

/** What an enemy is doing. One that is `falling` can neither hurt nor be hurt. */
export const DOING = { falling: 0, walking: 1, windingUp: 2, attacking: 3, resting: 4 } as const;
/** Webs and acid are the enemy's; fire and silk are bit's. */
export const PATCHES = { web: 0, acid: 1, fire: 2, silk: 3 } as const;

/** Times are on the world's `clock`. */
const ENEMY_COLUMNS = {
  /** When what it is doing ends, and when it may next attack. */
  until: Float64Array,
  readyAt: Float64Array,
  venomUntil: Uint32Array,
  chillUntil: Uint32Array,
  /** When a circling pet or a dash may next hurt it. */
  grazeAt: Uint32Array,
  struckAt: Uint32Array,
  pack: Uint32Array,
  maxHp: Float32Array,
  kind: Uint8Array,
  doing: Uint8Array,
  shotsLeft: Uint8Array,
  isHunting: Uint8Array,
};
const SHOT_COLUMNS = { flown: Float32Array, pierce: Uint8Array, ricochets: Uint8Array, isShard: Uint8Array };
/** A lob has the ticks of its whole flight, and hurts nothing until it lands. */
const SPIT_COLUMNS = { lobTicks: Float32Array, acid: Uint8Array };
const PATCH_COLUMNS = {
  x: Float32Array,
  y: Float32Array,
  bornAt: Uint32Array,
  until: Uint32Array,
  owner: Uint32Array,
  radius: Uint8Array,
  kind: Uint8Array,
};

export interface Bit extends PlayerBody {
  hp: number;
  /** In dashes. */
  stamina: number;
  shells: number;
  safeUntil: number;
  nextShotAt: number;
  frenzyUntil: number;
  dashWantedUntil: number;
}

export interface Boss {
  /** Null while it rests. */
  move: string | null;
  /** A move is shown from `shownAt`, and made from `startsAt` to `endsAt`. */
  shownAt: number;
  startsAt: number;
  endsAt: number;
  nextBeatAt: number;
  aim: Direction;
  stage: number;
}

export interface BitWorld extends World {
  /** Time runs in `playing`, `bossIntro` and `dying`. */
  phase:
    | 'title'
    | 'opening'
    | 'playing'
    | 'bossIntro'
    | 'mutation'
    | 'chapterMap'
    | 'dying'
    | 'defeat'
    | 'victory';
  difficulty: DifficultyId;
  /** Ticks of play. Unlike `tick`, it stands still in a hit-stop. */
  clock: number;
  stopTicks: number;
  lastStopAt: number;
  sector: number;
  enteredAt: number;
  /** When the last enemy of the sector died, or 0. */
  clearedAt: number;
  areExitsOpen: boolean;
  walls: Walls;
  /** The entrance, then the exits. */
  doors: Door[];
  /** Groups of kinds that have yet to fall in. */
  wave: number[][];
  nextDropAt: number;
  boss: Boss | null;
  readonly bit: Bit;
  readonly stats: Stats;
  /** Rows of MUTATIONS. */
  readonly mutations: number[];
  offer: number[];
  kills: number;
  /** The kind of what last hurt bit, or -1 for a shot or acid. */
  lastHurtBy: number;
  readonly enemies: Crowd<typeof ENEMY_COLUMNS>;
  readonly shots: Shots<typeof SHOT_COLUMNS>;
  readonly spit: Shots<typeof SPIT_COLUMNS>;
  readonly patches: Table<typeof PATCH_COLUMNS>;
  readonly paths: Paths;
  readonly random: Random;
  readonly events: Events<BitEvent>;
}

/** The first sector is entered from the left. */
export const FIRST_ENTRANCE = 2;
export const NO_CREATURE = -1;

export function create(seed: string): BitWorld {
  return {
    seed,
    tick: 0,
    phase: 'title',
    difficulty: 'medium',
    clock: 0,
    stopTicks: 0,
    lastStopAt: 0,
    sector: 1,
    enteredAt: 0,
    clearedAt: 0,
    areExitsOpen: false,
    walls: layOut(seed, 1, FIRST_ENTRANCE).walls,
    doors: [],
    wave: [],
    nextDropAt: 0,
    boss: null,
    bit: {
      ...createPlayerBody(BIT.radius),
      hp: STARTING_STATS.maxHp,
      stamina: 1,
      shells: 0,
      safeUntil: 0,
      nextShotAt: 0,
      frenzyUntil: 0,
      dashWantedUntil: 0,
    },
    stats: { ...STARTING_STATS },
    mutations: [],
    offer: [],
    kills: 0,
    lastHurtBy: NO_CREATURE,
    enemies: new Crowd(ENEMY_COLUMNS),
    shots: new Shots(SHOT_COLUMNS),
    spit: new Shots(SPIT_COLUMNS),
    patches: new Table(PATCH_COLUMNS),
    paths: new Paths(),
    random: createRandom(seed, 'play'),
    events: new Events(),
  };
}
