/** Times one scene's ticks, ours and each peer's in turn. */

import { IDLE } from '../../../src/engine/sim/command.ts';
import { step } from '../../../src/games/crypt/rules/step.ts';
import { createScene } from '../../../src/games/crypt/scenes/scene.ts';
import { summarise } from '../../../src/lab/experiments/statistics.ts';
import { flatbushCrowd } from './crowd-flatbush.ts';
import { objectCrowd } from './crowd-objects.ts';
import { phaserCrowd } from './crowd-phaser.ts';
import { playWith } from './peer-game.ts';
import { freshWorld, MEASURED_TICKS, timed, yieldToBrowser } from './scene.ts';

/** Contenders take turns of this length, so that a noisy moment falls on all of them. */
const TICKS_PER_TURN = 20;
/** The warm-up is for the compiler, which a small crowd serves as well as a large one. */
const WARM_UP_ENEMIES = 10_000;

const peer = (createCrowd) => async (world, arrivals) => playWith(await createCrowd(world), world, arrivals);

const CONTENDERS = {
  ours: (world) => Object.assign(world, { step: () => step(world, IDLE) }),
  // Ours at a tenth of the size, so that both ends of the scaling ratio meet the same noise.
  tenth: ({ knobs }) => CONTENDERS.ours(createScene('benchmark', { ...knobs, enemies: knobs.enemies / 10 })),
  copy({ enemies }) {
    const { x, y, stepLength } = enemies.table.columns;
    const sources = [x, y, stepLength].map((column) => column.subarray(0, enemies.count));
    const copies = sources.map((column) => column.slice());
    return {
      tick: 0,
      step() {
        for (const [index, source] of sources.entries()) copies[index].set(source);
        this.tick++;
      },
    };
  },
  objects: peer(objectCrowd),
  flatbush: peer(flatbushCrowd),
  phaser: peer(phaserCrowd),
};

/** Plays our own scene once, for the spawns that the peers must also get and the figures that they must match. */
function warmUp(scene, enemies) {
  const world = freshWorld(scene, enemies);
  const arrivals = new Map();
  const inFlight = [];
  while (world.tick < MEASURED_TICKS) {
    const { births, table } = world.enemies;
    step(world, IDLE);
    inFlight.push(world.shots.count);
    const { x, y, kind } = table.columns;
    const rows = Array.from({ length: world.enemies.births - births }, (_, back) => table.length - 1 - back);
    arrivals.set(
      world.tick,
      rows.reverse().map((row) => [x[row], y[row], kind[row]]),
    );
  }
  return {
    arrivals,
    kills: world.kills,
    shotsInFlight: summarise(inFlight).p50,
    bytesPerEnemy: world.enemies.reservedBytes / enemies,
  };
}

/** Of all but the slowest tenth. Unlike a median, it can tell apart times of only a few steps of the clock. */
function trimmedMean(samples) {
  const kept = samples.toSorted((a, b) => a - b).slice(0, samples.length * 0.9);
  return kept.reduce((sum, ms) => sum + ms) / kept.length;
}

async function race(scene, enemies, names) {
  const { arrivals, ...figures } = warmUp(scene, enemies);
  const entries = [];
  for (const name of names) {
    entries.push({ name, game: await CONTENDERS[name](freshWorld(scene, enemies), arrivals), samples: [] });
  }
  for (let done = 0; done < MEASURED_TICKS; done += TICKS_PER_TURN) {
    for (const { game, samples } of entries) {
      await yieldToBrowser();
      for (let tick = 0; tick < TICKS_PER_TURN; tick++) samples.push(timed(() => game.step()));
    }
  }

  for (const { name, game } of entries) {
    const where = `${name} in ${scene} at ${enemies}`;
    if (game.tick !== MEASURED_TICKS) throw new Error(`${where} ran ${game.tick} ticks.`);
    if (!['copy', 'tenth'].includes(name) && game.kills !== figures.kills) {
      throw new Error(`${where} made ${game.kills} kills, and we made ${figures.kills}.`);
    }
    game.dispose?.();
  }
  return {
    ...figures,
    ms: Object.fromEntries(
      entries.map(({ name, samples }) => [
        name,
        { ...summarise(samples), trimmedMean: trimmedMean(samples) },
      ]),
    ),
  };
}

export async function measureTicks({ scene, enemies, contenders }) {
  await race(scene, Math.min(enemies, WARM_UP_ENEMIES), contenders);
  return { scene, enemies, ...(await race(scene, enemies, contenders)) };
}
