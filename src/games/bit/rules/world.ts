/** The state of one run. A run starts on the title screen, so that its difficulty is a recorded command. */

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
import { type Door, generateLayout } from './layout.ts';
import { STARTING_STATS, type Stats } from './stats.ts';

export const ACTION = v.variant('type', [
  v.object({ type: v.literal('start'), difficulty: v.picklist(DIFFICULTY_IDS) }),
  v.object({ type: v.literal('pick'), card: COUNT }),
  /** Closes the opening scene or the chapter map. */
  v.object({ type: v.literal('go') }),
  v.object({ type: v.literal('dash') }),
]);
export type BitAction = v.InferOutput<typeof ACTION>;
export type BitCommand = Command<BitAction>;

/** For `hit`, `kill` and `land`, the event's amount is the enemy's kind. */
export type BitEvent =
  | 'shot'
  | 'hit'
  /** A hit on a shielded boss. */
  | 'glance'
  | 'kill'
  /** A shot hit a wall or an enemy shot. */
  | 'splash'
  | 'spark'
  | 'burst'
  | 'dash'
  | 'hurt'
  /** One of bit's `shells` blocked a hit. */
  | 'shrug'
  | 'heal'
  | 'death'
  | 'land'
  | 'windUp'
  | 'lunge'
  /** An enemy fired. */
  | 'spit'
  /** A boss entered its next stage. */
  | 'roar'
  /** A door closed. */
  | 'slam'
  | 'open';

/** Values of the `doing` column. An enemy that is `falling` can neither hurt nor be hurt. */
export const ENEMY_STATES = { falling: 0, walking: 1, windingUp: 2, attacking: 3, resting: 4 } as const;
/** Enemies make webs and acid. The player's dashes make fire and silk. */
export const PATCH_KINDS = { web: 0, acid: 1, fire: 2, silk: 3 } as const;

/** The times in these columns are on the world's `clock`. */
const ENEMY_COLUMNS = {
  /** When the enemy's current state ends. */
  until: Float64Array,
  /** When the enemy may next attack. */
  readyAt: Float64Array,
  venomUntil: Uint32Array,
  chillUntil: Uint32Array,
  /** When an orbital or a dash may next damage the enemy. */
  grazeAt: Uint32Array,
  /** When the enemy was last hit, for the hit flash. */
  struckAt: Uint32Array,
  /** An id shared by enemies that spawned as one group, or 0. */
  pack: Uint32Array,
  maxHp: Float32Array,
  kind: Uint8Array,
  /** The enemy's state, as a value of ENEMY_STATES. */
  doing: Uint8Array,
  shotsLeft: Uint8Array,
  /** Set to 1 once the enemy has noticed bit or been damaged. Until then the enemy wanders. */
  isHunting: Uint8Array,
};
const SHOT_COLUMNS = {
  /** The distance travelled, in pixels. */
  flown: Float32Array,
  pierce: Uint8Array,
  ricochets: Uint8Array,
  isShard: Uint8Array,
};
const ENEMY_SHOT_COLUMNS = {
  /** A lob's total flight time, or 0 for a straight shot. A lob does no damage in the air. */
  lobTicks: Float32Array,
  /** The radius of the acid patch that the shot leaves, or 0. */
  acid: Uint8Array,
};
const PATCH_COLUMNS = {
  x: Float32Array,
  y: Float32Array,
  bornAt: Uint32Array,
  until: Uint32Array,
  /** The serial of the enemy whose death removes the patch, or 0. */
  owner: Uint32Array,
  radius: Uint8Array,
  kind: Uint8Array,
};

interface Bit extends PlayerBody {
  hp: number;
  /** The dash charges available. The fraction is the progress of the charge that is refilling. */
  stamina: number;
  /** The number of hits that will still be blocked in this sector. */
  shells: number;
  /** When bit's invulnerability ends. */
  safeUntil: number;
  nextShotAt: number;
  frenzyUntil: number;
  /** When a buffered dash press expires. */
  dashWantedUntil: number;
}

export interface Boss {
  /** A key of the script's `moves`, or null between moves. */
  move: string | null;
  /** When the move's telegraph began. */
  shownAt: number;
  startsAt: number;
  /** When the move ends. If there is no move, when the intro or the cooldown ends. */
  endsAt: number;
  /** When the move's `onInterval` next runs. */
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
  /** The ticks of play. Unlike `tick`, this count does not advance during a hit-stop. */
  clock: number;
  /** The ticks left of the current hit-stop, which is a brief freeze after a hit or a kill. */
  stopTicks: number;
  /** When a kill last caused a hit-stop. */
  lastStopAt: number;
  sector: number;
  enteredAt: number;
  /** When the last enemy of the sector died, or 0. */
  clearedAt: number;
  areExitsOpen: boolean;
  walls: Walls;
  /** The entrance, then the exits. */
  doors: Door[];
  /** Groups of enemy kinds that have yet to spawn. */
  wave: number[][];
  /** When the next group may spawn. */
  nextDropAt: number;
  boss: Boss | null;
  readonly bit: Bit;
  readonly stats: Stats;
  /** The mutations that have been taken, as indices into MUTATIONS. */
  readonly mutations: number[];
  /** The mutations on offer, as indices into MUTATIONS. */
  offer: number[];
  kills: number;
  /** The kind of enemy that last hurt bit, or NO_CREATURE for a shot or acid. */
  lastHurtBy: number;
  readonly enemies: Crowd<typeof ENEMY_COLUMNS>;
  readonly shots: Shots<typeof SHOT_COLUMNS>;
  /** Enemy shots. */
  readonly spit: Shots<typeof ENEMY_SHOT_COLUMNS>;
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
    walls: generateLayout(seed, 1, FIRST_ENTRANCE).walls,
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
    spit: new Shots(ENEMY_SHOT_COLUMNS),
    patches: new Table(PATCH_COLUMNS),
    paths: new Paths(),
    random: createRandom(seed, 'play'),
    events: new Events(),
  };
}
