/** Casting the active spell: what it costs, and how many shots go which way. */

import { along, FULL_TURN, turned } from '../../../engine/math/angles.ts';
import { nextBetween } from '../../../engine/math/random.ts';
import { lengthOf } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { tiles } from './data.ts';
import { LOB_TICKS, ORBIT, traceBeam } from './flight.ts';
import { drainSeeker } from './harm.ts';
import { launch } from './launching.ts';
import { baseOf, CURSE_BONUS, isCursed, MAX_PARTS, type Part } from './spells.ts';
import { ELEMENT_IDS, TAGS, type Tag } from './tags.ts';
import { type GrimoireWorld, MODES, partAt } from './world.ts';

/** One shot of a cast. `turn` is from the aim, in radians. */
interface Copy {
  readonly turn: number;
  readonly share: number;
  readonly isGhost?: boolean;
}

const ECHO_TICKS = ticksIn(3);
const DELAY_TICKS = ticksIn(1.2);
const PERSISTENT_CASTS = 4;
/** Six hours: as long as a replay. */
const WHOLE_FLOOR_TICKS = ticksIn(6 * 3600);
const SACRIFICE = { share: 0.15, factor: 2 };
const SELF_DAMAGE_SHARE = 0.2;
const ERRATIC_TURN = 0.44;
/** In pixels a tick. */
const RECOIL_SPEED = 3;
const LEADEN_TICKS = ticksIn(0.6);
const BASE_MODES = {
  PROJECTILE: MODES.flying,
  ORBITAL: MODES.orbiting,
  BEAM: MODES.beam,
  CHANNELED: MODES.held,
};

const spread = (count: number, gap: number, share: number) => (copy: Copy) =>
  Array.from({ length: count }, (_, index) => ({
    ...copy,
    turn: copy.turn + (index - Math.floor(count / 2)) * gap,
    share: copy.share * share,
  }));

/** Each turns every shot so far into one or more. */
const COPYING: Partial<Record<Tag, (copy: Copy) => Copy[]>> = {
  DOUBLE_HIT: (copy) => [copy, { ...copy, turn: copy.turn + FULL_TURN / 24 }],
  MIRRORED: (copy) => [copy, { ...copy, turn: copy.turn + Math.PI }],
  GHOST_CAST: (copy) => [copy, { ...copy, isGhost: true }],
  SCATTER: spread(TAGS.SCATTER.copies, 0.16, 0.4),
  NOVA: spread(TAGS.NOVA.copies, FULL_TURN / TAGS.NOVA.copies, 0.5),
  REVERSED_CONTROLS: (copy) => [{ ...copy, turn: copy.turn + Math.PI }],
};

export function copiesOf({ tags }: Part): Copy[] {
  return tags.reduce(
    (copies: Copy[], tag) => copies.flatMap(COPYING[tag] ?? ((copy) => copy)),
    [{ turn: 0, share: 1 }],
  );
}

export function castIfReady(world: GrimoireWorld): void {
  const { slots, active, readyTicks, tick, seeker, events } = world;
  const parts = slots[active]?.parts;
  if (!parts || tick < readyTicks[active]) return;
  // Held fire keeps its fraction of a tick.
  readyTicks[active] =
    (tick - readyTicks[active] < 1 ? readyTicks[active] : tick) + ticksIn(parts[0].cooldown);
  events.emit('cast', seeker.x, seeker.y, ELEMENT_IDS.indexOf(parts[0].element));
  for (const [index, part] of parts.entries()) {
    const cast = { part: active * MAX_PARTS + index, power: pay(world, part) };
    const delay = baseOf(part) === 'BEAM' && part.tags.includes('DELAYED') ? DELAY_TICKS : 0;
    world.echoes.push({ ...cast, tick: tick + delay });
    if (part.tags.includes('ECHOING')) world.echoes.push({ ...cast, tick: tick + delay + ECHO_TICKS });
  }
}

/** Returns what the price multiplies the damage by. No spell's own cost kills its caster. */
function pay(world: GrimoireWorld, part: Part): number {
  const { seeker, tick } = world;
  const { tags, damage } = part;
  const bleed = (amount: number) =>
    drainSeeker(world, Math.max(0, Math.min(amount, seeker.hp - 1)), 'own_spell');
  if (tags.includes('SACRIFICE')) bleed(seeker.hp * SACRIFICE.share);
  if (tags.includes('SELF_DAMAGE')) bleed(damage * SELF_DAMAGE_SHARE);
  if (tags.includes('RECOIL')) seeker.drift = along(seeker.drift, seeker.aim, -RECOIL_SPEED);
  if (tags.includes('LEADEN')) seeker.leadenUntil = tick + LEADEN_TICKS;
  return (tags.includes('SACRIFICE') ? SACRIFICE.factor : 1) * (isCursed(part) ? CURSE_BONUS : 1);
}

/** Every cast passes through `echoes`, and most are due on the tick that they are made. */
export function releaseDueCasts(world: GrimoireWorld): void {
  const due = world.echoes.filter(({ tick }) => tick <= world.tick);
  if (due.length === 0) return;
  world.echoes = world.echoes.filter(({ tick }) => tick > world.tick);
  for (const { part, power } of due) release(world, part, power);
}

function release(world: GrimoireWorld, index: number, power: number): void {
  const { shots, seeker, random } = world;
  const part = partAt(world, index);
  const has = (tag: Tag) => part.tags.includes(tag);
  const mode = has('DELAYED_ARC') ? MODES.lobbed : BASE_MODES[baseOf(part)];
  const copies = copiesOf(part);
  const { columns: old } = shots;
  const inAir = [...Array(shots.count).keys()].filter(
    (row) =>
      old.part[row] === index &&
      old.mode[row] === mode &&
      !old.isOffspring[row] &&
      old.wait[row] === 0 &&
      !shots.isExpired(row),
  );
  if (mode === MODES.held && inAir.length > 0) {
    // A channel is cast once, and then pulses.
    for (const row of inAir) old.isFresh[row] = 1;
    return;
  }
  const mostCasts = has('PERSISTENT')
    ? PERSISTENT_CASTS
    : mode === MODES.orbiting
      ? ORBIT.casts
      : Number.POSITIVE_INFINITY;
  for (const row of inAir.slice(0, Math.max(0, inAir.length - (mostCasts - 1) * copies.length)))
    shots.expire(row);

  const error = has('ERRATIC') ? nextBetween(random, -ERRATIC_TURN, ERRATIC_TURN) : 0;
  const reach = seeker.cursor ? lengthOf(seeker.cursor.x, seeker.cursor.y) : tiles(5);
  for (const { turn, share, isGhost = false } of copies) {
    const direction = turned(seeker.aim, turn + error);
    const from = mode === MODES.orbiting ? along(seeker, direction, ORBIT.radius) : seeker;
    const row = launch(world, from, direction, { part: index, damage: part.damage * power * share, mode });
    if (row === undefined) return;
    const { columns } = shots;
    columns.turn[row] = turn + error;
    columns.isGhost[row] = Number(isGhost);
    if (mode === MODES.beam) traceBeam(world, row);
    else if (has('DELAYED')) columns.wait[row] = DELAY_TICKS;
    if (mode === MODES.orbiting) columns.ticksLeft[row] = ticksIn(ORBIT.seconds);
    if (mode === MODES.lobbed) [columns.speed[row], columns.ticksLeft[row]] = [reach / LOB_TICKS, LOB_TICKS];
    if (has('BOOMERANG') || has('ENEMY_HOMING') || has('SENTIENT')) columns.ticksLeft[row] *= 2;
    if (has('PERSISTENT')) columns.ticksLeft[row] = WHOLE_FLOOR_TICKS;
  }
}
