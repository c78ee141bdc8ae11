/** The state of one run. */

import * as v from 'valibot';
import { Crowd } from '../../../dungeon/crowd.ts';
import { Paths } from '../../../dungeon/paths.ts';
import { createPlayerBody, type PlayerBody } from '../../../dungeon/player-body.ts';
import { Shots } from '../../../dungeon/shots.ts';
import type { Walls } from '../../../dungeon/walls.ts';
import { createRandom, type Random } from '../../../engine/math/random.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import type { Command } from '../../../engine/sim/command.ts';
import { Events } from '../../../engine/sim/events.ts';
import type { World } from '../../../engine/sim/rules.ts';
import { COUNT } from '../../../engine/sim/schema.ts';
import { Table } from '../../../engine/sim/table.ts';
import { ARCHETYPE_IDS, type ArchetypeId } from './archetypes.ts';
import { SEEKER } from './data.ts';
import { layOut, START } from './layout.ts';
import { FIRST_FLOOR, MANIFEST, type Manifest } from './manifest.ts';
import { FIRST_SPELL, MAX_PARTS, type Part, type Spell, spellOf } from './spells.ts';
import { ELEMENT_IDS } from './tags.ts';

export const ACTION = v.variant('type', [
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('dash') }),
  v.object({ type: v.literal('select'), slot: COUNT }),
  /** Fewer than two slots is a refusal. */
  v.object({ type: v.literal('fuse'), slots: v.array(COUNT) }),
  /** `author` says which director wrote it, and `excuse` why, if that was not the chosen one. */
  v.object({ type: v.literal('manifest'), manifest: MANIFEST, author: v.string(), excuse: v.string() }),
  /** Takes the new spell into a slot, or leaves it, and turns the page. */
  v.object({ type: v.literal('equip'), slot: v.nullable(COUNT) }),
]);
export type GrimoireAction = v.InferOutput<typeof ACTION>;
export type GrimoireCommand = Command<GrimoireAction>;

/** The amount of `cast`, `hit` and `blast` is an index into ELEMENT_IDS, and that of `kill` the enemy's kind. */
export type GrimoireEvent =
  | 'cast'
  | 'hit'
  | 'blocked'
  | 'kill'
  | 'blast'
  | 'boom'
  | 'splash'
  | 'mend'
  | 'dart'
  | 'blink'
  | 'dash'
  | 'hurt'
  | 'scroll'
  | 'cleared'
  | 'death';

export type Source = ArchetypeId | 'hazard' | 'own_spell';
export const SOURCES: readonly Source[] = [...ARCHETYPE_IDS, 'hazard', 'own_spell'];

export const STATUSES = [
  'burn',
  'poison',
  'bleed',
  'weak',
  'slow',
  'freeze',
  'stun',
  'root',
  'flee',
  'blind',
  'tether',
  'unhealed',
] as const;
export type Status = (typeof STATUSES)[number];
/** Each status is the tick on which it ends. */
const STATUS_COLUMNS = Object.fromEntries(STATUSES.map((status) => [status, Uint32Array])) as Record<
  Status,
  Uint32ArrayConstructor
>;

const ENEMY_COLUMNS = {
  ...STATUS_COLUMNS,
  /** Damage a tick. */
  burnRate: Float32Array,
  poisonRate: Float32Array,
  bleedRate: Float32Array,
  maxHp: Float32Array,
  /** Ticks until it may attack. */
  wait: Float32Array,
  /** When its wind-up ends, or 0, and when its charge does. */
  strikeTick: Uint32Array,
  chargeUntil: Uint32Array,
  touchTick: Uint32Array,
  cutTick: Uint32Array,
  struckTick: Uint32Array,
  kind: Uint8Array,
  modifiers: Uint8Array,
  isAwake: Uint8Array,
  poisonStacks: Uint8Array,
  summons: Uint8Array,
  /** The element of what is wearing it down. */
  ailment: Uint8Array,
};

/** How a shot moves. A beam lasts no longer than its cast. */
export const MODES = { flying: 0, orbiting: 1, held: 2, beam: 3, lobbed: 4, burrowed: 5 } as const;
const SHOT_COLUMNS = {
  /** From the aim, in radians. */
  turn: Float64Array,
  flown: Float32Array,
  bornTick: Uint32Array,
  /** Ticks for which it has been active. */
  age: Uint32Array,
  wait: Uint16Array,
  /** See `partAt`. */
  part: Uint8Array,
  mode: Uint8Array,
  hitsLeft: Uint8Array,
  rebounds: Uint8Array,
  /** With PROBABILITY, the index of the impact tag that it kept. */
  kept: Uint8Array,
  /** A shard or a copy, which makes no more of either. */
  isOffspring: Uint8Array,
  isGhost: Uint8Array,
};

/** `source` is an index into SOURCES, and `look` is 0 or 1 more than the element that a mimic copied. */
const DART_COLUMNS = { source: Uint8Array, look: Uint8Array };
/** Damage to an area, later or again and again. It sticks to the enemy whose serial is `host`. */
const BLAST_COLUMNS = {
  x: Float32Array,
  y: Float32Array,
  radius: Float32Array,
  damage: Float32Array,
  tick: Uint32Array,
  host: Uint32Array,
  pulses: Uint8Array,
  element: Uint8Array,
  isPool: Uint8Array,
};

export interface Seeker extends PlayerBody {
  hp: number;
  maxHp: number;
  /** From the Seeker, while it fires. */
  cursor: Point | null;
  /** What ice, and a spell's recoil, add to its motion. */
  drift: Direction;
  safeUntil: number;
  dashTick: number;
  leadenUntil: number;
  acidUntil: number;
}

/** How the present floor has been fought. */
export interface Tally {
  ticks: number;
  /** Ticks with a waking enemy in sight of the screen; how far it walked in them, and in how many one was near. */
  engaged: number;
  walked: number;
  near: number;
  /** By ELEMENT_IDS and by SOURCES. */
  readonly dealt: number[];
  readonly taken: number[];
}

/** A cast that is yet to come. */
export interface Echo {
  readonly tick: number;
  readonly part: number;
  readonly power: number;
}

export interface GrimoireWorld extends World {
  /** Time runs in `playing` and `dying`. In `writing` the world waits for a director. */
  phase: 'title' | 'playing' | 'fusion' | 'writing' | 'chronicle' | 'dying' | 'gameOver';
  /** In `chronicle`, this and the manifest are already the next floor's. */
  stage: number;
  manifest: Manifest;
  author: string;
  excuse: string;
  walls: Walls;
  /** When the last enemy died or the Seeker did, or 0. */
  endTick: number;
  readonly seeker: Seeker;
  slots: (Spell | null)[];
  active: number;
  readyTicks: number[];
  echoes: Echo[];
  tally: Tally;
  kills: number;
  readonly enemies: Crowd<typeof ENEMY_COLUMNS>;
  readonly shots: Shots<typeof SHOT_COLUMNS>;
  readonly darts: Shots<typeof DART_COLUMNS>;
  readonly blasts: Table<typeof BLAST_COLUMNS>;
  readonly scrolls: Table<{ x: Float32ArrayConstructor; y: Float32ArrayConstructor }>;
  /** To the Seeker, and to the prey of SENTIENT shots. */
  readonly paths: Paths;
  readonly preyPaths: Paths;
  readonly random: Random;
  readonly events: Events<GrimoireEvent>;
  /** The points of this tick's beams and arcs, for the picture. The amount is the element. */
  readonly rays: Events<'from' | 'to'>;
}

const MAX_RAY_POINTS = 1024;

export function newTally(): Tally {
  return {
    ticks: 0,
    engaged: 0,
    walked: 0,
    near: 0,
    dealt: ELEMENT_IDS.map(() => 0),
    taken: SOURCES.map(() => 0),
  };
}

export function create(seed: string): GrimoireWorld {
  return {
    seed,
    tick: 0,
    phase: 'title',
    stage: 1,
    manifest: FIRST_FLOOR,
    author: '',
    excuse: '',
    walls: layOutFloor(seed, 1, FIRST_FLOOR),
    endTick: 0,
    seeker: {
      ...createPlayerBody(SEEKER.radius),
      ...START,
      hp: SEEKER.hp,
      maxHp: SEEKER.hp,
      cursor: null,
      drift: { x: 0, y: 0 },
      safeUntil: 0,
      dashTick: 0,
      leadenUntil: 0,
      acidUntil: 0,
    },
    slots: [spellOf(FIRST_SPELL), null, null],
    active: 0,
    readyTicks: [0, 0, 0],
    echoes: [],
    tally: newTally(),
    kills: 0,
    enemies: new Crowd(ENEMY_COLUMNS),
    shots: new Shots(SHOT_COLUMNS),
    darts: new Shots(DART_COLUMNS),
    blasts: new Table(BLAST_COLUMNS),
    scrolls: new Table({ x: Float32Array, y: Float32Array }),
    paths: new Paths(),
    preyPaths: new Paths(),
    random: createRandom(seed, 'play'),
    events: new Events(),
    rays: new Events(MAX_RAY_POINTS),
  };
}

/** The first floor is the same whatever the seed: one whose first chamber is open straight across. */
export function floorSeed(seed: string, stage: number): string {
  return stage === 1 ? 'frontispiece 3' : seed;
}

export function layOutFloor(seed: string, stage: number, { tileset }: Manifest): Walls {
  return layOut(floorSeed(seed, stage), stage, tileset);
}

/** A shot names its part by slot and place. Slots change only between floors, when nothing is in the air. */
export function partAt({ slots }: GrimoireWorld, index: number): Part {
  return slots[Math.floor(index / MAX_PARTS)]?.parts[index % MAX_PARTS] ?? FIRST_SPELL;
}
