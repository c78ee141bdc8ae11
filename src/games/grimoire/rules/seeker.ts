/** The Seeker: walking, dashing, hazards and scrolls, and the notes that the book takes on all of it. */

import { isFiring, isMoving, movePlayer, pushPlayer, steerPlayer } from '../../../dungeon/player-body.ts';
import { tileAt } from '../../../dungeon/walls.ts';
import { along, distanceBetween } from '../../../engine/math/angles.ts';
import { lengthOf } from '../../../engine/math/vector.ts';
import { AXIS_MAX } from '../../../engine/sim/command.ts';
import { perTick, TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { castIfReady } from './casting.ts';
import { pace, SEEKER, tiles } from './data.ts';
import { drainSeeker, healSeeker } from './harm.ts';
import { TILES } from './layout.ts';
import { HAZARDS, type Hazard } from './tilesets.ts';
import type { GrimoireCommand, GrimoireWorld } from './world.ts';

const SAFE_GROUND: Hazard = { text: '' };
/** The share of its drift that the Seeker keeps from tick to tick, on ordinary ground. */
const GRIP = 0.8;
const LEADEN_SPEED = 0.55;
const SCROLL_REACH = tiles(1.2);
const HAZARD_CRY_TICKS = 20;
/** For reading a style: an enemy inside the first is near, and with none inside the second there is no fight. */
const STYLE_RANGES = { near: tiles(4), engaged: tiles(11) };

export function isHazardLive({ pulse }: Hazard, tick: number): boolean {
  return !pulse || Math.floor(tick / TICKS_PER_SECOND) % pulse === 0;
}

function hazardUnder({ walls, seeker, manifest, tick }: GrimoireWorld): Hazard {
  const hazard = HAZARDS[manifest.tileset];
  return walls.tiles[tileAt(walls, seeker)] === TILES['~'] && isHazardLive(hazard, tick)
    ? hazard
    : SAFE_GROUND;
}

export function controlSeeker(world: GrimoireWorld, command: GrimoireCommand): void {
  const { seeker, walls, tick } = world;
  const hazard = hazardUnder(world);
  const { dash } = SEEKER;
  steerPlayer(seeker, command);
  const scale = tiles(SEEKER.reach) / AXIS_MAX;
  seeker.cursor = isFiring(command)
    ? { x: (command.aimX ?? 0) * scale, y: (command.aimY ?? 0) * scale }
    : null;
  if (command.actions.some(({ type }) => type === 'dash') && tick >= seeker.dashTick && !hazard.stopsDash) {
    seeker.dashTicksLeft = ticksIn(dash.seconds);
    seeker.dashTick = tick + ticksIn(dash.waitSeconds);
    seeker.safeUntil = Math.max(seeker.safeUntil, tick + ticksIn(dash.safeSeconds));
    world.events.emit('dash', seeker.x, seeker.y);
  }

  const speed = pace(SEEKER.speed) * (hazard.speed ?? 1) * (tick < seeker.leadenUntil ? LEADEN_SPEED : 1);
  // On ice a step only feeds the drift.
  movePlayer(walls, seeker, command, hazard.slip ? 0 : speed, pace(dash.tiles / dash.seconds));
  const kept = hazard.slip ?? GRIP;
  if (hazard.slip && isMoving(command))
    seeker.drift = along(seeker.drift, seeker.heading, speed * (1 - kept) * 1.3);
  pushPlayer(walls, seeker, { x: seeker.drift.x + pace(hazard.current ?? 0), y: seeker.drift.y }, 1);
  seeker.drift = { x: seeker.drift.x * kept, y: seeker.drift.y * kept };
  sufferHazard(world, hazard, isMoving(command));
  if (seeker.cursor && !hazard.stopsSpells) castIfReady(world);
}

function sufferHazard(world: GrimoireWorld, under: Hazard, isWalking: boolean): void {
  const { seeker, tick, manifest, events } = world;
  if (under.clings) seeker.acidUntil = tick + ticksIn(under.clings);
  const { damage, onlyMoving } = tick < seeker.acidUntil ? HAZARDS[manifest.tileset] : under;
  if (!damage || (onlyMoving && !isWalking) || tick < seeker.safeUntil) return;
  drainSeeker(world, perTick(damage), 'hazard');
  if (tick % HAZARD_CRY_TICKS === 0) events.emit('hurt', seeker.x, seeker.y, 0);
}

/** A scroll is left lying while the Seeker is unhurt. */
export function readScrolls(world: GrimoireWorld): void {
  const { scrolls, seeker, events } = world;
  scrolls.removeWhere((row) => {
    const at = { x: scrolls.columns.x[row], y: scrolls.columns.y[row] };
    if (seeker.hp === seeker.maxHp || distanceBetween(at, seeker) > SCROLL_REACH) return false;
    healSeeker(world, seeker.maxHp * SEEKER.scrollHeal);
    events.emit('scroll', at.x, at.y);
    return true;
  });
}

export function takeNotes({ tally, seeker, enemies }: GrimoireWorld): void {
  const nearest = enemies.nearest(seeker, STYLE_RANGES.engaged, (row) => enemies.columns.isAwake[row] === 1);
  tally.ticks++;
  if (nearest === undefined) return;
  tally.engaged++;
  tally.walked += Math.min(pace(SEEKER.speed), lengthOf(seeker.x - seeker.lastX, seeker.y - seeker.lastY));
  if (distanceBetween(enemies.positionOf(nearest), seeker) < STYLE_RANGES.near) tally.near++;
}
