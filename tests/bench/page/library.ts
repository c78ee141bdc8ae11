/** Times the built library through its public calls, on the bodies of the game's own scenes. */

import { move, restoreSwarm, Swarm, snapshotOf, VisibleBodies } from '../../../dist-lib/swarm.js';
import { PLAYER } from '../../../src/games/crypt/rules/data.ts';
import { chaseInScene } from '../../../src/games/crypt/scenes/separation.ts';
import { figuresOf, freshWorld, MEASURED_TICKS, takeTurns, timed, VIEW } from './scene.ts';
import { standing } from './solids.ts';

const TARGETS = [{ x: 0, y: 0, radius: PLAYER.radius }];
const COLUMNS = { hp: Uint16Array, kind: Uint8Array };
const WARM_UP_ROUNDS = 20;
/** A sample repeats a small crowd's call until it has touched this many bodies, because the clock is coarse. */
const BODIES_PER_SAMPLE = 200_000;

function bodiesOf({ enemies }) {
  return enemies.table.liveColumns('x', 'y', 'radius', 'stepLength');
}

/** The part of the game's tick that moves the enemies. */
function moveIn(world) {
  world.tick++;
  chaseInScene(world);
}

function fill(swarm, [x, y, radius, speed]) {
  for (let body = 0; body < x.length; body++) {
    const row = swarm.add(x[body], y[body], radius[body], speed[body]);
    swarm.set(row, 'hp', 24);
  }
  return swarm;
}

/** Returns the milliseconds of one call of each function. */
async function timeCalls(calls, repeats, rounds) {
  const repeated = Object.entries(calls).map(([name, call]) => [
    name,
    () => {
      for (let repeat = 0; repeat < repeats; repeat++) call();
    },
  ]);
  const samples = await takeTurns(Object.fromEntries(repeated), WARM_UP_ROUNDS + rounds);
  const figuresFor = (name) => figuresOf(samples[name].slice(WARM_UP_ROUNDS).map((ms) => ms / repeats));
  return Object.fromEntries(Object.keys(calls).map((name) => [name, figuresFor(name)]));
}

/** Each round fills a new swarm, so the time of adding includes growing. */
function timeAddingAndRemoving(bodies, repeats) {
  const rounds = Array.from({ length: 2 * WARM_UP_ROUNDS * repeats }, () => {
    const swarm = new Swarm(COLUMNS);
    const add = timed(() => fill(swarm, bodies));
    const remove = timed(() => {
      for (const row of swarm.all()) swarm.remove(row);
      // The next tick closes the gaps, which is part of the cost.
      move(swarm, TARGETS, 'none');
    });
    swarm.dispose();
    return { add, remove };
  }).slice(WARM_UP_ROUNDS * repeats);
  return {
    add: figuresOf(rounds.map(({ add }) => add)),
    remove: figuresOf(rounds.map(({ remove }) => remove)),
  };
}

export async function measureLibrary({ enemies }) {
  const repeats = Math.ceil(BODIES_PER_SAMPLE / enemies);
  const game = { solid: standing(enemies).world, none: freshWorld('spread', enemies) };
  const solid = fill(new Swarm(COLUMNS), bodiesOf(game.solid));
  const passing = fill(new Swarm(COLUMNS), bodiesOf(game.none));
  const steps = {
    solid: () => move(solid, TARGETS),
    gameSolid: () => moveIn(game.solid),
    none: () => move(passing, TARGETS, 'none'),
    gameNone: () => moveIn(game.none),
  };
  const ms = await timeCalls(steps, repeats, MEASURED_TICKS);

  const [plain, sorted] = [false, true].map((sortByY) => new VisibleBodies(solid, { sortByY }));
  const [right, bottom] = [VIEW.width / 2, VIEW.height / 2];
  const bytes = snapshotOf(solid);
  const others = {
    recordedSolid: steps.solid,
    screen: () => plain.update(-right, -bottom, right, bottom, 0.5),
    sortedAll: () => sorted.update(-1e4, -1e4, 1e4, 1e4, 0.5),
    sortedScreen: () => sorted.update(-right, -bottom, right, bottom, 0.5),
    snapshot: () => snapshotOf(solid),
    restore: () => restoreSwarm(bytes, COLUMNS).dispose(),
  };
  Object.assign(ms, await timeCalls(others, repeats, 2 * WARM_UP_ROUNDS));
  return {
    enemies,
    onScreen: sorted.count,
    ms: { ...ms, ...timeAddingAndRemoving(bodiesOf(game.solid), repeats) },
  };
}
