/** Times one scene's ticks, ours and each peer's in turn. */

import * as released from 'release/lab/scenes/scene.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { createScene } from '../../../src/games/crypt/scenes/world.ts';
import { flatbushCrowd } from './crowd-flatbush.ts';
import { objectCrowd } from './crowd-objects.ts';
import { phaserCrowd } from './crowd-phaser.ts';
import { typedCrowd } from './crowd-typed.ts';
import { playReference, refuseUnequalWork } from './equal-work.ts';
import { playWith } from './peer-game.ts';
import { figuresOf, freshWorld, lengthOf, SCENES, SEED, takeTurns } from './scene.ts';

/** The warm-up is for the compiler, so a small crowd is enough. */
const WARM_UP = { enemies: 10_000, ticks: 600 };

const current = { createScene, pilotScene, stepScene };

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
  const games = {};
  for (const name of names) {
    games[name] =
      name in PEERS
        ? await createPeer(name, freshWorld(scene, enemies))
        : OTHERS[name]({ ...SCENES[scene], enemies });
  }
  const samples = await takeTurns(
    Object.fromEntries(names.map((name) => [name, () => games[name].step()])),
    ticks,
  );

  for (const name of names.filter((other) => other in PEERS)) {
    refuseUnequalWork(`${name} in ${scene} at ${enemies}`, games[name], reference);
    games[name].dispose();
  }
  const { world } = games.ours;
  // The release's crowding gave other numbers, so only the ordinary scene can be compared.
  if (scene === 'ordinary') refuseOtherRun(world, games.release.world);
  return {
    ...reference,
    bytesPerEnemy: world.enemies.reservedBytes / world.enemies.count,
    ms: Object.fromEntries(names.map((name) => [name, worstStretch(samples[name], stretchTicks)])),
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
