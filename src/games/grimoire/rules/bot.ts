/** Bots in three play styles. They send the same commands as a player, and decide four times a second. */

import { commandOf, STILL, safestStep, type Threat } from '../../../dungeon/dodging.ts';
import { Paths } from '../../../dungeon/paths.ts';
import { canSee } from '../../../dungeon/walls.ts';
import { along, directionTo, distanceBetween, turned } from '../../../engine/math/angles.ts';
import { createRandom, nextBetween } from '../../../engine/math/random.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { damageMultiplier } from './damage.ts';
import { pixelsPerTick, SEEKER, tiles } from './data.ts';
import { writeFloor } from './director.ts';
import { availableFusions } from './floors.ts';
import { reportOf } from './report.ts';
import { baseOf, isCursed, powerOf, type Spell } from './spells.ts';
import type { GrimoireAction, GrimoireCommand, GrimoireWorld } from './world.ts';

/**
 * A bot approaches beyond `maxTiles` and retreats inside `minTiles`. In between, it either strafes and dodges
 * shots, or stands still.
 */
const BOT_STYLES = {
  kiter: { minTiles: 7, maxTiles: 9, fireTiles: 11, strafes: true },
  brawler: { minTiles: 0, maxTiles: 2, fireTiles: 4, strafes: true },
  caster: { minTiles: 2, maxTiles: 9, fireTiles: 11, strafes: false },
} as const;
export type BotStyle = keyof typeof BOT_STYLES;
/** The style that every bot uses while its best spell is an orbital. */
const ORBITAL_STYLE = { ...BOT_STYLES.brawler, maxTiles: 1.5 };

const THINK_TICKS = 15;
const AIM_ERROR_RADIANS = 0.08;
/** This is added to the aim stick's deflection, so that the bot still fires at point-blank range. */
const AIM_DEFLECTION_BIAS = 0.02;
const RETREAT_RADIANS = -Math.PI / 6;
const TARGET_RANGE = tiles(SEEKER.aimRangeTiles + 1);
const THREAT_RANGE = tiles(5);
const DART_THREAT_RADIUS_PIXELS = 2;
const DASH_DANGER_THRESHOLD = 1.2;

export function createBot(seed: string, style: BotStyle): (world: GrimoireWorld) => GrimoireCommand {
  const random = createRandom(seed, 'bot');
  const paths = new Paths();
  let heldCommand = commandOf<GrimoireAction>(STILL, STILL, []);

  return (world) => {
    const { seeker, walls, enemies, slots, tick } = world;
    const choice = choiceFor(world);
    if (choice) return commandOf(STILL, STILL, [choice]);
    if (tick % THINK_TICKS !== 0 || enemies.count === 0) return heldCommand;

    const distanceOf = (row: number) => distanceBetween(enemies.positionOf(row), seeker);
    const rows = enemies.rows.sort((a, b) => distanceOf(a) - distanceOf(b));
    const visibleRow = rows.find(
      (row) => distanceOf(row) < TARGET_RANGE && canSee(walls, seeker, enemies.positionOf(row)),
    );
    const target = visibleRow ?? rows[0];
    const targetPosition = enemies.positionOf(target);
    const scoreSpell = (spell: Spell | null) =>
      spell?.parts.reduce((sum, part) => sum + powerOf(part) * damageMultiplier(world, target, part), 0) ??
      -1;
    const slot = slots.map(scoreSpell).indexOf(Math.max(...slots.map(scoreSpell)));
    const isOrbital = slots[slot]?.parts.every((part) => baseOf(part) === 'ORBITAL');
    const { minTiles, maxTiles, fireTiles, strafes } = isOrbital ? ORBITAL_STYLE : BOT_STYLES[style];

    let desiredDirection = strafes ? turned(directionTo(seeker, targetPosition), Math.PI / 2) : STILL;
    if (visibleRow === undefined || distanceOf(target) > tiles(maxTiles))
      desiredDirection = paths.heading(walls, seeker, targetPosition, seeker.radius);
    else if (distanceOf(target) < tiles(minTiles))
      desiredDirection = turned(directionTo(targetPosition, seeker), RETREAT_RADIANS);
    const { direction, danger } = safestStep(
      walls,
      seeker,
      pixelsPerTick(SEEKER.tilesPerSecond),
      threatsIn(world, rows, strafes),
      desiredDirection,
    );
    const aim = turned(
      directionTo(seeker, targetPosition),
      nextBetween(random, -AIM_ERROR_RADIANS, AIM_ERROR_RADIANS),
    );
    const holdsFire = visibleRow === undefined || distanceOf(target) > tiles(fireTiles);
    const deflection = Math.min(1, distanceOf(target) / tiles(SEEKER.aimRangeTiles) + AIM_DEFLECTION_BIAS);
    heldCommand = commandOf(direction, holdsFire ? STILL : along(STILL, aim, deflection), []);
    return {
      ...heldCommand,
      actions: [
        ...(slot === world.active ? [] : [{ type: 'select', slot } as const]),
        ...(danger > DASH_DANGER_THRESHOLD ? [{ type: 'dash' } as const] : []),
      ],
    };
  };
}

/** The bot takes the largest fusion, declines cursed spells, and replaces its weakest spell. */
function choiceFor(world: GrimoireWorld): GrimoireAction | null {
  const { phase, slots, manifest } = world;
  if (phase === 'title') return { type: 'start' };
  if (phase === 'fusion') return { type: 'fuse', slots: availableFusions(world).at(-1) ?? [] };
  if (phase === 'writing')
    return { type: 'manifest', manifest: writeFloor(world.seed, reportOf(world)), author: '', excuse: '' };
  if (phase !== 'chronicle') return null;
  const powers = slots.map((spell) => spell?.parts.reduce((sum, part) => sum + powerOf(part), 0) ?? 0);
  return { type: 'equip', slot: isCursed(manifest.new_spell) ? null : powers.indexOf(Math.min(...powers)) };
}

function threatsIn(
  { enemies, darts, seeker }: GrimoireWorld,
  rows: readonly number[],
  dodgesShots: boolean,
): Threat[] {
  const moving = (now: Point, before: Point, radius: number) => ({
    ...now,
    velocity: along(now, before, -1),
    radius,
  });
  return [
    ...rows.map((row) =>
      moving(enemies.positionOf(row), enemies.positionAgo(row, 1), enemies.columns.radius[row]),
    ),
    ...Array.from({ length: dodgesShots ? darts.count : 0 }, (_, row) =>
      moving(darts.positionOf(row), darts.positionAgo(row, 1), DART_THREAT_RADIUS_PIXELS),
    ),
  ].filter((threat) => distanceBetween(threat, seeker) < THREAT_RANGE);
}
