/** Seekers of three styles. Each has a player's controls, and thinks four times a second. */

import { commandOf, STILL, safestStep, type Threat } from '../../../dungeon/dodging.ts';
import { Paths } from '../../../dungeon/paths.ts';
import { canSee } from '../../../dungeon/walls.ts';
import { along, directionTo, distanceBetween, turned } from '../../../engine/math/angles.ts';
import { createRandom, nextBetween } from '../../../engine/math/random.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { pace, SEEKER, tiles } from './data.ts';
import { writeFloor } from './director.ts';
import { fusionsOpen } from './floors.ts';
import { exposureTo } from './harm.ts';
import { reportOf } from './report.ts';
import { baseOf, isCursed, powerOf, type Spell } from './spells.ts';
import type { GrimoireAction, GrimoireCommand, GrimoireWorld } from './world.ts';

/** It closes in beyond `most` tiles, backs away inside `least`, and fires inside `fires`. In between it circles and dodges shots, or else stands. */
const TEMPERS = {
  kiter: { least: 7, most: 9, fires: 11, circles: true },
  brawler: { least: 0, most: 2, fires: 4, circles: true },
  caster: { least: 2, most: 9, fires: 11, circles: false },
} as const;
export type Temper = keyof typeof TEMPERS;

const THINK_TICKS = 15;
const AIM_ERROR = 0.08;
const SIGHT = tiles(5);
const DASH_DANGER = 1.2;
const ORBIT_RANGE = 1.5;

export function createBot(seed: string, temper: Temper): (world: GrimoireWorld) => GrimoireCommand {
  const random = createRandom(seed, 'bot');
  const paths = new Paths();
  let held = commandOf<GrimoireAction>(STILL, STILL, []);

  return (world) => {
    const { seeker, walls, enemies, slots, tick } = world;
    const choice = choiceFor(world);
    if (choice) return commandOf(STILL, STILL, [choice]);
    if (tick % THINK_TICKS !== 0 || enemies.count === 0) return held;

    const distanceOf = (row: number) => distanceBetween(enemies.positionOf(row), seeker);
    const rows = enemies.rows.sort((a, b) => distanceOf(a) - distanceOf(b));
    const seen = rows.find(
      (row) => distanceOf(row) < tiles(SEEKER.reach + 1) && canSee(walls, seeker, enemies.positionOf(row)),
    );
    const target = seen ?? rows[0];
    const prey = enemies.positionOf(target);
    const worth = (spell: Spell | null) =>
      spell?.parts.reduce((sum, part) => sum + powerOf(part) * exposureTo(world, target, part), 0) ?? -1;
    const slot = slots.map(worth).indexOf(Math.max(...slots.map(worth)));
    const isOrbital = slots[slot]?.parts.every((part) => baseOf(part) === 'ORBITAL');
    const { least, most, fires, circles } = isOrbital
      ? { ...TEMPERS.brawler, most: ORBIT_RANGE }
      : TEMPERS[temper];

    let wish = circles ? turned(directionTo(seeker, prey), Math.PI / 2) : STILL;
    if (seen === undefined || distanceOf(target) > tiles(most))
      wish = paths.heading(walls, seeker, prey, seeker.radius);
    else if (distanceOf(target) < tiles(least)) wish = turned(directionTo(prey, seeker), -Math.PI / 6);
    const { direction, danger } = safestStep(
      walls,
      seeker,
      pace(SEEKER.speed),
      threatsIn(world, rows, circles),
      wish,
    );
    const aim = turned(directionTo(seeker, prey), nextBetween(random, -AIM_ERROR, AIM_ERROR));
    held = commandOf(
      direction,
      seen === undefined || distanceOf(target) > tiles(fires)
        ? STILL
        : along(STILL, aim, Math.min(1, distanceOf(target) / tiles(SEEKER.reach) + 0.02)),
      [],
    );
    return {
      ...held,
      actions: [
        ...(slot === world.active ? [] : [{ type: 'select', slot } as const]),
        ...(danger > DASH_DANGER ? [{ type: 'dash' } as const] : []),
      ],
    };
  };
}

/** It fuses all that it can, shuns curses, and gives up its weakest spell. */
function choiceFor(world: GrimoireWorld): GrimoireAction | null {
  const { phase, slots, manifest } = world;
  if (phase === 'title') return { type: 'start' };
  if (phase === 'fusion') return { type: 'fuse', slots: fusionsOpen(world).at(-1) ?? [] };
  if (phase === 'writing')
    return { type: 'manifest', manifest: writeFloor(world.seed, reportOf(world)), author: '', excuse: '' };
  if (phase !== 'chronicle') return null;
  const powers = slots.map((spell) => spell?.parts.reduce((sum, part) => sum + powerOf(part), 0) ?? 0);
  return { type: 'equip', slot: isCursed(manifest.new_spell) ? null : powers.indexOf(Math.min(...powers)) };
}

function threatsIn(
  { enemies, darts, seeker }: GrimoireWorld,
  rows: readonly number[],
  mindsShots: boolean,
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
    ...Array.from({ length: mindsShots ? darts.count : 0 }, (_, row) =>
      moving(darts.positionOf(row), darts.positionAgo(row, 1), 2),
    ),
  ].filter((threat) => distanceBetween(threat, seeker) < SIGHT);
}
