/** The Seeker: walking, dashing, hazards and scrolls, and the combat statistics for the director. */

import { isFiring, isMoving, movePlayer, pushPlayer, steerPlayer } from '../../../dungeon/player-body.ts';
import { tileAt } from '../../../dungeon/walls.ts';
import { along, distanceBetween } from '../../../engine/math/angles.ts';
import { lengthOf } from '../../../engine/math/vector.ts';
import { AXIS_MAX } from '../../../engine/sim/command.ts';
import { perTick, TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { castIfReady } from './casting.ts';
import { drainSeeker, healSeeker } from './damage.ts';
import { pixelsPerTick, SEEKER, tiles } from './data.ts';
import { TILES } from './layout.ts';
import { HAZARDS, type Hazard } from './tilesets.ts';
import type { GrimoireCommand, GrimoireWorld } from './world.ts';

const NO_HAZARD: Hazard = { text: '' };
/** The share of its drift that the Seeker keeps from tick to tick, on ordinary ground. */
const DRIFT_RETENTION = 0.8;
const LEADEN_SPEED_FACTOR = 0.55;
const SCROLL_PICKUP_RANGE = tiles(1.2);
const HAZARD_HURT_EVENT_TICKS = 20;
/** The top speed on ice, as a multiple of the walking speed. */
const ICE_SPEED_FACTOR = 1.3;
/** A tick counts as combat with an awake enemy within `engaged`, and as close combat within `near`. */
const STYLE_RANGES = { near: tiles(4), engaged: tiles(11) };

export function isHazardActive({ periodSeconds }: Hazard, tick: number): boolean {
  return !periodSeconds || Math.floor(tick / TICKS_PER_SECOND) % periodSeconds === 0;
}

function hazardUnder({ walls, seeker, manifest, tick }: GrimoireWorld): Hazard {
  const hazard = HAZARDS[manifest.tileset];
  return walls.tiles[tileAt(walls, seeker)] === TILES['~'] && isHazardActive(hazard, tick)
    ? hazard
    : NO_HAZARD;
}

export function updateSeeker(world: GrimoireWorld, command: GrimoireCommand): void {
  const { seeker, walls, tick } = world;
  const hazard = hazardUnder(world);
  const { dash } = SEEKER;
  steerPlayer(seeker, command);
  const scale = tiles(SEEKER.aimRangeTiles) / AXIS_MAX;
  seeker.cursor = isFiring(command)
    ? { x: (command.aimX ?? 0) * scale, y: (command.aimY ?? 0) * scale }
    : null;
  if (command.actions.some(({ type }) => type === 'dash') && tick >= seeker.dashTick && !hazard.stopsDash) {
    seeker.dashTicksLeft = ticksIn(dash.seconds);
    seeker.dashTick = tick + ticksIn(dash.cooldownSeconds);
    seeker.safeUntil = Math.max(seeker.safeUntil, tick + ticksIn(dash.invulnerableSeconds));
    world.events.emit('dash', seeker.x, seeker.y);
  }

  const speed =
    pixelsPerTick(SEEKER.tilesPerSecond) *
    (hazard.speedFactor ?? 1) *
    (tick < seeker.leadenUntil ? LEADEN_SPEED_FACTOR : 1);
  // On ice, the input accelerates the drift instead of moving the Seeker directly.
  movePlayer(
    walls,
    seeker,
    command,
    hazard.driftRetention ? 0 : speed,
    pixelsPerTick(dash.tiles / dash.seconds),
  );
  const retention = hazard.driftRetention ?? DRIFT_RETENTION;
  if (hazard.driftRetention && isMoving(command))
    seeker.drift = along(seeker.drift, seeker.heading, speed * (1 - retention) * ICE_SPEED_FACTOR);
  pushPlayer(
    walls,
    seeker,
    { x: seeker.drift.x + pixelsPerTick(hazard.currentTilesPerSecond ?? 0), y: seeker.drift.y },
    1,
  );
  seeker.drift = { x: seeker.drift.x * retention, y: seeker.drift.y * retention };
  applyHazardDamage(world, hazard, isMoving(command));
  if (seeker.cursor && !hazard.stopsSpells) castIfReady(world);
}

function applyHazardDamage(world: GrimoireWorld, hazard: Hazard, isWalking: boolean): void {
  const { seeker, tick, manifest, events } = world;
  if (hazard.lingerSeconds) seeker.acidUntil = tick + ticksIn(hazard.lingerSeconds);
  const { damagePerSecond, onlyMoving } = tick < seeker.acidUntil ? HAZARDS[manifest.tileset] : hazard;
  if (!damagePerSecond || (onlyMoving && !isWalking) || tick < seeker.safeUntil) return;
  drainSeeker(world, perTick(damagePerSecond), 'hazard');
  if (tick % HAZARD_HURT_EVENT_TICKS === 0) events.emit('hurt', seeker.x, seeker.y, 0);
}

/** Scrolls are not picked up at full HP. */
export function collectScrolls(world: GrimoireWorld): void {
  const { scrolls, seeker, events } = world;
  scrolls.removeWhere((row) => {
    const at = { x: scrolls.columns.x[row], y: scrolls.columns.y[row] };
    if (seeker.hp === seeker.maxHp || distanceBetween(at, seeker) > SCROLL_PICKUP_RANGE) return false;
    healSeeker(world, seeker.maxHp * SEEKER.scrollHealShare);
    events.emit('scroll', at.x, at.y);
    return true;
  });
}

export function recordFloorStats({ tally, seeker, enemies }: GrimoireWorld): void {
  const nearest = enemies.nearest(seeker, STYLE_RANGES.engaged, (row) => enemies.columns.isAwake[row] === 1);
  tally.ticks++;
  if (nearest === undefined) return;
  tally.engaged++;
  tally.walked += Math.min(
    pixelsPerTick(SEEKER.tilesPerSecond),
    lengthOf(seeker.x - seeker.lastX, seeker.y - seeker.lastY),
  );
  if (distanceBetween(enemies.positionOf(nearest), seeker) < STYLE_RANGES.near) tally.near++;
}
