/** Casts the active spell: pays its costs, and decides how many shots go in which directions. */

import { along, FULL_TURN, turned } from '../../../engine/math/angles.ts';
import { nextBetween } from '../../../engine/math/random.ts';
import { lengthOf } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { drainSeeker } from './damage.ts';
import { tiles } from './data.ts';
import { LOB_TICKS, ORBIT, traceBeam } from './flight.ts';
import { launchShot } from './launch-shot.ts';
import { baseOf, CURSE_BONUS, isCursed, MAX_PARTS, type Part } from './spells.ts';
import { ELEMENT_IDS, TAGS, type Tag } from './tags.ts';
import { type GrimoireWorld, partAt, SHOT_MODES } from './world.ts';

/** One shot of a cast. `turn` is its angle from the aim in radians, and `share` multiplies its damage. */
interface Copy {
  readonly turn: number;
  readonly share: number;
  readonly isGhost?: boolean;
}

const ECHO_TICKS = ticksIn(3);
const DELAY_TICKS = ticksIn(1.2);
export const PERSISTENT_CASTS = 4;
/** A lifetime that outlasts any floor. Six hours is the length limit of a replay. */
const WHOLE_FLOOR_TICKS = ticksIn(6 * 3600);
export const SACRIFICE = { share: 0.15, factor: 2 };
export const SELF_DAMAGE_SHARE = 0.2;
const ERRATIC_RADIANS = 0.44;
const RECOIL_PIXELS_PER_TICK = 3;
const LEADEN_TICKS = ticksIn(0.6);
const DOUBLE_HIT_RADIANS = FULL_TURN / 24;
const SCATTER = { gapRadians: 0.16, damageShare: 0.4 };
const NOVA_DAMAGE_SHARE = 0.5;
/** The range of a lob that is released while the Seeker is not aiming, such as an echo. */
const DEFAULT_LOB_RANGE = tiles(5);
/** Shots that turn back or detour live this many times as long. */
const DETOUR_LIFETIME_FACTOR = 2;
const BASE_MODES = {
  PROJECTILE: SHOT_MODES.flying,
  ORBITAL: SHOT_MODES.orbiting,
  BEAM: SHOT_MODES.beam,
  CHANNELED: SHOT_MODES.held,
};

const spread = (count: number, gapRadians: number, share: number) => (copy: Copy) =>
  Array.from({ length: count }, (_, index) => ({
    ...copy,
    turn: copy.turn + (index - Math.floor(count / 2)) * gapRadians,
    share: copy.share * share,
  }));

/** Each tag maps every shot of the cast so far to one or more shots. */
const SHOT_PATTERNS: Partial<Record<Tag, (copy: Copy) => Copy[]>> = {
  DOUBLE_HIT: (copy) => [copy, { ...copy, turn: copy.turn + DOUBLE_HIT_RADIANS }],
  MIRRORED: (copy) => [copy, { ...copy, turn: copy.turn + Math.PI }],
  GHOST_CAST: (copy) => [copy, { ...copy, isGhost: true }],
  SCATTER: spread(TAGS.SCATTER.copies, SCATTER.gapRadians, SCATTER.damageShare),
  NOVA: spread(TAGS.NOVA.copies, FULL_TURN / TAGS.NOVA.copies, NOVA_DAMAGE_SHARE),
  REVERSED_CONTROLS: (copy) => [{ ...copy, turn: copy.turn + Math.PI }],
};

export function copiesOf({ tags }: Part): Copy[] {
  return tags.reduce(
    (copies: Copy[], tag) => copies.flatMap(SHOT_PATTERNS[tag] ?? ((copy) => copy)),
    [{ turn: 0, share: 1 }],
  );
}

export function castIfReady(world: GrimoireWorld): void {
  const { slots, active, readyTicks, tick, seeker, events } = world;
  const parts = slots[active]?.parts;
  if (!parts || tick < readyTicks[active]) return;
  // While fire is held, count from the exact ready time, so that cooldowns are not rounded up to whole ticks.
  const cooldownStart = tick - readyTicks[active] < 1 ? readyTicks[active] : tick;
  readyTicks[active] = cooldownStart + ticksIn(parts[0].cooldown);
  events.emit('cast', seeker.x, seeker.y, ELEMENT_IDS.indexOf(parts[0].element));
  for (const [index, part] of parts.entries()) {
    payCosts(world, part);
    const cast = { part: active * MAX_PARTS + index, power: powerFactorOf(part) };
    const delay = baseOf(part) === 'BEAM' && part.tags.includes('DELAYED') ? DELAY_TICKS : 0;
    world.echoes.push({ ...cast, tick: tick + delay });
    if (part.tags.includes('ECHOING')) world.echoes.push({ ...cast, tick: tick + delay + ECHO_TICKS });
  }
}

/** The costs always leave the Seeker with at least 1 HP. */
function payCosts(world: GrimoireWorld, { tags, damage }: Part): void {
  const { seeker, tick } = world;
  const spendHp = (amount: number) =>
    drainSeeker(world, Math.max(0, Math.min(amount, seeker.hp - 1)), 'own_spell');
  if (tags.includes('SACRIFICE')) spendHp(seeker.hp * SACRIFICE.share);
  if (tags.includes('SELF_DAMAGE')) spendHp(damage * SELF_DAMAGE_SHARE);
  if (tags.includes('RECOIL')) seeker.drift = along(seeker.drift, seeker.aim, -RECOIL_PIXELS_PER_TICK);
  if (tags.includes('LEADEN')) seeker.leadenUntil = tick + LEADEN_TICKS;
}

/** The damage multiplier that a spell earns for having a sacrifice or a curse. */
export function powerFactorOf(part: Part): number {
  return (part.tags.includes('SACRIFICE') ? SACRIFICE.factor : 1) * (isCursed(part) ? CURSE_BONUS : 1);
}

/** Releases the casts that are due. Every cast goes through `echoes`, and most are due on the same tick. */
export function releaseDueCasts(world: GrimoireWorld): void {
  const due = world.echoes.filter(({ tick }) => tick <= world.tick);
  if (due.length === 0) return;
  world.echoes = world.echoes.filter(({ tick }) => tick > world.tick);
  for (const { part, power } of due) releaseCast(world, part, power);
}

/** How many casts of one part may exist at once. */
function maxLiveCasts({ tags }: Part, mode: number): number {
  if (tags.includes('PERSISTENT')) return PERSISTENT_CASTS;
  return mode === SHOT_MODES.orbiting ? ORBIT.maxCasts : Number.POSITIVE_INFINITY;
}

function releaseCast(world: GrimoireWorld, index: number, power: number): void {
  const { shots, seeker, random } = world;
  const part = partAt(world, index);
  const has = (tag: Tag) => part.tags.includes(tag);
  const mode = has('DELAYED_ARC') ? SHOT_MODES.lobbed : BASE_MODES[baseOf(part)];
  const copies = copiesOf(part);
  const { columns: existing } = shots;
  const liveRows = [...Array(shots.count).keys()].filter(
    (row) =>
      existing.part[row] === index &&
      existing.mode[row] === mode &&
      !existing.isOffspring[row] &&
      existing.wait[row] === 0 &&
      !shots.isExpired(row),
  );
  if (mode === SHOT_MODES.held && liveRows.length > 0) {
    // Recasting a channelled spell adds no shot. It lets the existing shots hit the same enemies again.
    for (const row of liveRows) existing.isFresh[row] = 1;
    return;
  }
  const keptShots = (maxLiveCasts(part, mode) - 1) * copies.length;
  for (const row of liveRows.slice(0, Math.max(0, liveRows.length - keptShots))) shots.expire(row);

  const aimError = has('ERRATIC') ? nextBetween(random, -ERRATIC_RADIANS, ERRATIC_RADIANS) : 0;
  const lobDistance = seeker.cursor ? lengthOf(seeker.cursor.x, seeker.cursor.y) : DEFAULT_LOB_RANGE;
  for (const { turn, share, isGhost = false } of copies) {
    const direction = turned(seeker.aim, turn + aimError);
    const from = mode === SHOT_MODES.orbiting ? along(seeker, direction, ORBIT.radius) : seeker;
    const row = launchShot(world, from, direction, {
      part: index,
      damage: part.damage * power * share,
      mode,
    });
    if (row === undefined) return;
    const { columns } = shots;
    columns.turn[row] = turn + aimError;
    columns.isGhost[row] = Number(isGhost);
    if (mode === SHOT_MODES.beam) traceBeam(world, row);
    else if (has('DELAYED')) columns.wait[row] = DELAY_TICKS;
    if (mode === SHOT_MODES.orbiting) columns.ticksLeft[row] = ticksIn(ORBIT.seconds);
    if (mode === SHOT_MODES.lobbed) {
      columns.speed[row] = lobDistance / LOB_TICKS;
      columns.ticksLeft[row] = LOB_TICKS;
    }
    if (has('BOOMERANG') || has('ENEMY_HOMING') || has('SENTIENT'))
      columns.ticksLeft[row] *= DETOUR_LIFETIME_FACTOR;
    if (has('PERSISTENT')) columns.ticksLeft[row] = WHOLE_FLOOR_TICKS;
  }
}
