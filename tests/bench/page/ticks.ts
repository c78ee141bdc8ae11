/** Times one scene's ticks, ours and each peer's in turn. */

import * as released from 'release/lab/scenes/scene.ts';
import * as current from '../../../src/games/crypt/scenes/scene.ts';
import { summarise } from '../../../src/lab/statistics/percentiles.ts';
import { flatbushCrowd } from './crowd-flatbush.ts';
import { objectCrowd } from './crowd-objects.ts';
import { phaserCrowd } from './crowd-phaser.ts';
import { typedCrowd } from './crowd-typed.ts';
import { playReference, refuseUnequalWork } from './equal-work.ts';
import { playWith } from './peer-game.ts';
import { freshWorld, lengthOf, SCENES, SEED, timed, yieldToBrowser } from './scene.ts';

/** Contenders take turns of this length, so that a noisy moment falls on all of them. */
const TICKS_PER_TURN = 20;
/** The warm-up is for the compiler, so a small crowd is enough. */
const WARM_UP = { enemies: 10_000, ticks: 600 };

const PEERS = { typed: typedCrowd, objects: objectCrowd, flatbush: flatbushCrowd, phaser: phaserCrowd };

/** A tick is the pilot's command and the step. A choice of card takes a step and no tick. */
function build({ createScene, pilotScene, stepScene }, knobs) {
  const world = createScene(SEED, knobs);
  return {
    world,
    step() {
      for (const { tick } = world; world.tick === tick; ) stepScene(world, pilotScene(world));
    },
  };
}

const OTHERS = {
  ours: (knobs) => build(current, knobs),
  release: (knobs) => build(released, knobs),
  // These contenders are our own game in another scene, so that both ends of a ratio meet the same noise.
  tenth: (knobs) => build(current, { ...knobs, enemies: knobs.enemies / 10 }),
  spread: ({ enemies }) => build(current, { ...SCENES.spread, enemies }),
  copy(knobs) {
    const { x, y, stepLength } = current.createScene(SEED, knobs).enemies.table.columns;
    const sources = [x, y, stepLength].map((column) => column.subarray(0, knobs.enemies));
    const copies = sources.map((column) => column.slice());
    return {
      step() {
        for (const [index, source] of sources.entries()) copies[index].set(source);
      },
    };
  },
};

/**
 * `trimmedMean` leaves out the slowest tenth. Unlike a median, it can tell apart times of only a few steps of
 * the clock.
 */
function figuresOf(samples) {
  const meanOf = (values) => values.reduce((sum, ms) => sum + ms) / values.length;
  const kept = samples.toSorted((a, b) => a - b).slice(0, samples.length * 0.9);
  return { ...summarise(samples), mean: meanOf(samples), trimmedMean: meanOf(kept) };
}

function worstStretch(samples, stretchTicks) {
  const stretches = [];
  for (let start = 0; start < samples.length; start += stretchTicks)
    stretches.push(figuresOf(samples.slice(start, start + stretchTicks)));
  return stretches.sort((a, b) => b.p50 - a.p50 || b.trimmedMean - a.trimmedMean)[0];
}

async function race(scene, enemies, names, { ticks, stretchTicks }) {
  const hasPeers = names.some((name) => name in PEERS);
  const { arrivals, ...reference } = hasPeers ? playReference(freshWorld(scene, enemies), ticks) : {};
  const createPeer = async (name, world) => playWith(await PEERS[name](world), world, arrivals);
  const entries = {};
  for (const name of names) {
    const game =
      name in PEERS
        ? await createPeer(name, freshWorld(scene, enemies))
        : OTHERS[name]({ ...SCENES[scene], enemies });
    entries[name] = { game, samples: [] };
  }
  for (let done = 0; done < ticks; done += TICKS_PER_TURN) {
    for (const { game, samples } of Object.values(entries)) {
      await yieldToBrowser();
      for (let tick = 0; tick < TICKS_PER_TURN; tick++) samples.push(timed(() => game.step()));
    }
  }

  for (const name of names.filter((other) => other in PEERS)) {
    refuseUnequalWork(`${name} in ${scene} at ${enemies}`, entries[name].game, reference);
    entries[name].game.dispose();
  }
  const { world } = entries.ours.game;
  // The release's crowding gave other numbers, so only the ordinary scene can be compared.
  if (scene === 'ordinary') refuseOtherRun(world, entries.release.game.world);
  return {
    ...reference,
    bytesPerEnemy: world.enemies.reservedBytes / world.enemies.count,
    ms: Object.fromEntries(names.map((name) => [name, worstStretch(entries[name].samples, stretchTicks)])),
  };
}

function refuseOtherRun(ours, theirs) {
  const outcomeOf = ({ tick, kills, player, enemies }) =>
    JSON.stringify([tick, kills, player, enemies.count]);
  if (outcomeOf(ours) !== outcomeOf(theirs))
    throw new Error(`We ended on ${outcomeOf(ours)}, and the release on ${outcomeOf(theirs)}.`);
}

export async function measureTicks({ scene, enemies, contenders }) {
  const length = lengthOf(scene);
  const warmUpTicks = Math.min(length.ticks, WARM_UP.ticks);
  for (let done = 0; done < WARM_UP.ticks; done += warmUpTicks) {
    await race(scene, Math.min(enemies, WARM_UP.enemies), contenders, {
      ticks: warmUpTicks,
      stretchTicks: warmUpTicks,
    });
  }
  return { scene, enemies, ...(await race(scene, enemies, contenders, length)) };
}
