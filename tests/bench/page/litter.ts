/** Times the tick and the bot among few essences, in turns with the same scene among many essences. */

import { createRandom, nextDirection, nextFraction } from '../../../src/engine/math/random.ts';
import { dropEssence } from '../../../src/games/crypt/rules/essences.ts';
import { figuresOf, freshWorld, LONG_SCENE_TICKS, playTick, SEED, takeTurns } from './scene.ts';

/** Both floors are equally dense, so that the player picks up as many essences on each. */
const AREA_PER_ESSENCE = 2500;

function litteredWorld(enemies, essences) {
  const world = freshWorld('litter', enemies);
  const random = createRandom(SEED, 'litter');
  const radius = Math.sqrt((AREA_PER_ESSENCE * essences) / Math.PI);
  for (let dropped = 0; dropped < essences; dropped++) {
    const { x, y } = nextDirection(random);
    const distance = radius * Math.sqrt(nextFraction(random));
    dropEssence(world, x * distance, y * distance, 1);
  }
  // In play, essences arrive over many ticks. This untimed tick takes in all of them at once.
  playTick(world);
  return world;
}

async function race(enemies, essences) {
  const [few, many] = essences.map((count) => litteredWorld(enemies, count));
  const samples = await takeTurns({ few: () => playTick(few), many: () => playTick(many) }, LONG_SCENE_TICKS);
  return { few: figuresOf(samples.few), many: figuresOf(samples.many) };
}

export async function measureLitter({ enemies, essences }) {
  await race(enemies, [essences[0], essences[0]]);
  return { enemies, essences, ms: await race(enemies, essences) };
}
