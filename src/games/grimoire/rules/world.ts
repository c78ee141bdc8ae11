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
import { generateLayout, START } from './layout.ts';
import { FIRST_FLOOR, MANIFEST, type Manifest } from './manifest.ts';
import { FIRST_SPELL, MAX_PARTS, type Part, type Spell, spellOf } from './spells.ts';
import { ELEMENT_IDS } from './tags.ts';

export const ACTION = v.variant('type', [
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('dash') }),
  v.object({ type: v.literal('select'), slot: COUNT }),
  /** A list of fewer than two slots declines the fusion. */
  v.object({ type: v.literal('fuse'), slots: v.array(COUNT) }),
  /** `author` names the director. `excuse` is the fallback reason. Replays store both names. */
  v.object({ type: v.literal('manifest'), manifest: MANIFEST, author: v.string(), excuse: v.string() }),
  /** Puts the new spell in a slot, or declines it with null, and starts the next floor. */
  v.object({ type: v.literal('equip'), slot: v.nullable(COUNT) }),
]);
export type GrimoireAction = v.InferOutput<typeof ACTION>;
export type GrimoireCommand = Command<GrimoireAction>;

/**
 * An event's amount depends on its kind. For `cast`, `hit` and `blast` it is an index into ELEMENT_IDS. For
 * `kill` it is the enemy's kind, and for `hurt` it is the damage. For `boom` (an enemy's area attack) and
 * `mend` (an enemy's heal) it is a radius in pixels.
 */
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

export type DamageSource = ArchetypeId | 'hazard' | 'own_spell';
export const DAMAGE_SOURCES: readonly DamageSource[] = [...ARCHETYPE_IDS, 'hazard', 'own_spell'];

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
/** Each column holds the tick on which its status ends. `unhealed` blocks healing. */
const STATUS_COLUMNS = Object.fromEntries(STATUSES.map((status) => [status, Uint32Array])) as Record<
  Status,
  Uint32ArrayConstructor
>;

const ENEMY_COLUMNS = {
  ...STATUS_COLUMNS,
  /** The three rates are in damage per tick. */
  burnRate: Float32Array,
  poisonRate: Float32Array,
  bleedRate: Float32Array,
  maxHp: Float32Array,
  /** The ticks until the enemy may attack. */
  wait: Float32Array,
  /** The tick on which the enemy's wind-up ends, or 0 if the enemy is not winding up. */
  strikeTick: Uint32Array,
  chargeUntil: Uint32Array,
  /** The tick from which the enemy may deal contact damage again. */
  touchTick: Uint32Array,
  /** The Seeker's `dashTick` during the last dash that hit this enemy, so that each dash hits only once. */
  cutTick: Uint32Array,
  /** The tick on which the enemy was last hit, for the hit flash. */
  struckTick: Uint32Array,
  /** An index into ARCHETYPE_IDS. */
  kind: Uint8Array,
  /** A bit set; see `modifierBit`. */
  modifiers: Uint8Array,
  isAwake: Uint8Array,
  poisonStacks: Uint8Array,
  summons: Uint8Array,
  /** The element of the damage over time that the enemy suffers, as an index into ELEMENT_IDS. */
  ailment: Uint8Array,
};

/** How a shot moves. `held` is a channelled shot. A beam exists only during the tick of its cast. */
export const SHOT_MODES = { flying: 0, orbiting: 1, held: 2, beam: 3, lobbed: 4, burrowed: 5 } as const;
const SHOT_COLUMNS = {
  /** The angle from the aim, in radians. */
  turn: Float64Array,
  /** The distance travelled, in pixels. */
  flown: Float32Array,
  bornTick: Uint32Array,
  /** The number of ticks for which the shot has been active. */
  age: Uint32Array,
  /** Ticks until a DELAYED shot becomes active. */
  wait: Uint16Array,
  /** The spell part that fired the shot, as an index for `partAt`. */
  part: Uint8Array,
  mode: Uint8Array,
  hitsLeft: Uint8Array,
  /** Wall bounces left. */
  rebounds: Uint8Array,
  /** With PROBABILITY, the index of the only impact tag that applies; otherwise 0. */
  kept: Uint8Array,
  /** Set for a shot spawned by a hit, which spawns no further shots. */
  isOffspring: Uint8Array,
  /** Set for GHOST_CAST's duplicate, which is not drawn. */
  isGhost: Uint8Array,
};

/** Darts are enemy shots. `source` indexes DAMAGE_SOURCES. `look` is 1 + a mimic's element index, or 0. */
const DART_COLUMNS = { source: Uint8Array, look: Uint8Array };
/** Delayed or repeating area damage, next due on `tick`. A blast follows the enemy whose serial is `host`. */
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

interface Seeker extends PlayerBody {
  hp: number;
  maxHp: number;
  /** The aim point relative to the Seeker, or null while not firing. */
  cursor: Point | null;
  /** Extra velocity from ice and recoil, in pixels per tick. */
  drift: Direction;
  /** The tick on which invulnerability ends. */
  safeUntil: number;
  /** The tick from which the Seeker may dash again. */
  dashTick: number;
  /** The tick on which the LEADEN slowdown ends. */
  leadenUntil: number;
  /** The tick on which a hazard's lingering damage ends. */
  acidUntil: number;
}

/** Combat statistics of the current floor, for the director's report. */
export interface FloorStats {
  ticks: number;
  /** Ticks in combat, that is, with an awake enemy in range. */
  engaged: number;
  /** Pixels moved in combat. */
  walked: number;
  /** Ticks with an awake enemy at close range. */
  near: number;
  /** Damage dealt, indexed like ELEMENT_IDS. */
  readonly dealt: number[];
  /** Damage taken, indexed like DAMAGE_SOURCES. */
  readonly taken: number[];
}

/** A cast scheduled for `tick`. `part` is an index for `partAt`, and `power` multiplies its damage. */
interface PendingCast {
  readonly tick: number;
  readonly part: number;
  readonly power: number;
}

export interface GrimoireWorld extends World {
  /** Time runs in `playing` and `dying`. In `writing` the world waits for a director. */
  phase: 'title' | 'playing' | 'fusion' | 'writing' | 'chronicle' | 'dying' | 'gameOver';
  /** The floor number, from 1. In `chronicle`, this number and the manifest are already the next floor's. */
  stage: number;
  manifest: Manifest;
  author: string;
  /** The fallback reason: why the chosen director did not write the manifest, or ''. */
  excuse: string;
  walls: Walls;
  /** The tick on which the last enemy or the Seeker died, or 0. */
  endTick: number;
  readonly seeker: Seeker;
  slots: (Spell | null)[];
  /** The selected slot. */
  active: number;
  /** For each slot, the tick on which its cooldown ends. */
  readyTicks: number[];
  echoes: PendingCast[];
  tally: FloorStats;
  kills: number;
  readonly enemies: Crowd<typeof ENEMY_COLUMNS>;
  readonly shots: Shots<typeof SHOT_COLUMNS>;
  readonly darts: Shots<typeof DART_COLUMNS>;
  readonly blasts: Table<typeof BLAST_COLUMNS>;
  readonly scrolls: Table<{ x: Float32ArrayConstructor; y: Float32ArrayConstructor }>;
  /** The flow field to the Seeker. */
  readonly paths: Paths;
  /** The flow field to the target of SENTIENT shots. */
  readonly preyPaths: Paths;
  readonly random: Random;
  readonly events: Events<GrimoireEvent>;
  /** The points of this tick's beams and arcs, for drawing. The amount is an index into ELEMENT_IDS. */
  readonly rays: Events<'from' | 'to'>;
}

const MAX_RAY_POINTS = 1024;

export function createFloorStats(): FloorStats {
  return {
    ticks: 0,
    engaged: 0,
    walked: 0,
    near: 0,
    dealt: ELEMENT_IDS.map(() => 0),
    taken: DAMAGE_SOURCES.map(() => 0),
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
    walls: generateFloorLayout(seed, 1, FIRST_FLOOR),
    endTick: 0,
    seeker: {
      ...createPlayerBody(SEEKER.radiusPixels),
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
    tally: createFloorStats(),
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

/** Floor 1 always uses the same seed, which gives its first chamber a clear line straight across. */
export function floorSeed(seed: string, stage: number): string {
  return stage === 1 ? 'frontispiece 3' : seed;
}

export function generateFloorLayout(seed: string, stage: number, { tileset }: Manifest): Walls {
  return generateLayout(floorSeed(seed, stage), stage, tileset);
}

/** `index` is slot × MAX_PARTS + part. Slots change only between floors, so a shot's index stays valid. */
export function partAt({ slots }: GrimoireWorld, index: number): Part {
  return slots[Math.floor(index / MAX_PARTS)]?.parts[index % MAX_PARTS] ?? FIRST_SPELL;
}
