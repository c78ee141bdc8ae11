/** Times one scene of randomly drawn knobs, in turns with the `spread` scene. */

import { pick } from '../../../src/games/crypt/rules/bot.ts';
import { sceneQuery } from '../../../src/games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { createScene } from '../../../src/games/crypt/scenes/world.ts';
import { drawKnobs } from './random-knobs.ts';
import { figuresOf, freshWorld, LONG_SCENE_TICKS, playTick, takeTurns } from './scene.ts';

const WARM_UP = { enemies: 30_000, ticks: 200 };

/** The `human` pilot stands still and takes the first card. The other pilots ignore that choice. */
function playWithPerson(world) {
  while (world.phase === 'levelUp' && world.scene.pilot === 'human')
    stepScene(world, pilotScene(world, pick(0)));
  playTick(world);
}

async function race(seed, knobs, ticks) {
  const world = createScene(seed, knobs);
  const spread = freshWorld('spread', knobs.enemies);
  const counts = [];
  const ours = () => {
    playWithPerson(world);
    counts.push(world.enemies.count);
  };
  const samples = await takeTurns({ ours, spread: () => playTick(spread) }, ticks);
  // A flood of spawns can multiply the swarm. The target is a ratio at the same count, so the time of a tick
  // with more enemies is scaled down to the starting count.
  const scaled = samples.ours.map((ms, tick) => ms * Math.min(1, knobs.enemies / counts[tick]));
  return { lastEnemies: counts.at(-1), ms: { ours: figuresOf(scaled), spread: figuresOf(samples.spread) } };
}

export async function measureRandomScene({ seed, index, enemies }) {
  const knobs = drawKnobs(seed, index, enemies);
  await race(seed, { ...knobs, enemies: WARM_UP.enemies, minute: 0 }, WARM_UP.ticks);
  return {
    seed,
    enemies,
    isSolid: Boolean(knobs.solid),
    link: `?${sceneQuery(seed, knobs)}`,
    ...(await race(seed, knobs, LONG_SCENE_TICKS)),
  };
}
