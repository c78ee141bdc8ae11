/** Measures what the skill `master` costs beside `expert`, and how long each pilot lives late in the game. */

import { runToEnd } from '../../../src/engine/sim/generators.ts';
import { HORDE_SCENE } from '../../../src/games/crypt/horde/rules/scene.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/index.ts';
import { createForJump, jumpTo } from '../../../src/games/crypt/scenes/jump.ts';
import { DEFAULT_SCENE } from '../../../src/games/crypt/scenes/knobs.ts';
import { LAZY_PILOTS } from '../../../src/games/crypt/scenes/pilots/lazy.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { openSnapshot, takeSnapshot } from '../../../src/games/crypt/scenes/snapshot.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { createScene, setUpScene } from '../../../src/games/crypt/scenes/world.ts';
import { playTick, SEED, timed } from './scene.ts';

const LATE = { ...DEFAULT_SCENE, minute: 10, spawnInterval: 0.02 };
const SOLID = { ...DEFAULT_SCENE, solid: true, layout: 'spread', strike: 21, scythe: 1, skin: 3 };
/** Each scene and its length in seconds. Both skills are invulnerable, so they play the same ticks. */
const COST_SCENES = {
  'the ordinary game': [DEFAULT_SCENE, 600],
  'minute 10': [LATE, 120],
  Horde: [HORDE_SCENE, 300],
  'a solid 7,000': [{ ...SOLID, enemies: 7000 }, 60],
  'a solid 100,000': [{ ...SOLID, enemies: 100_000 }, 10],
};
const SKILLS = ['expert', 'master'];
const TICKS_PER_TURN = 60;

const LIFE_SEEDS = 24;
const LIFE_LIMIT_SECONDS = 600;
const PILOTS = {
  ...Object.fromEntries(SKILLS.map((skill) => [skill, { skill }])),
  ...Object.fromEntries(LAZY_PILOTS.map((pilot) => [pilot, { pilot }])),
};

/** A command takes about one step of the clock, so only sums mean anything. The clock's own time is taken off. */
function playTurn(run) {
  const { world } = run;
  for (const lastTick = world.tick + TICKS_PER_TURN; world.tick < lastTick; ) {
    const idleMs = performance.now();
    const startMs = performance.now();
    const command = pilotScene(world);
    const thinkMs = performance.now() - startMs - (startMs - idleMs);
    run.thinkMs += thinkMs;
    run.tickMs += thinkMs + timed(() => stepScene(world, command)) - (startMs - idleMs);
  }
}

/** The mean microseconds of each skill's thinking and of its whole tick. The skills play in turns. */
function costsIn(scene, seconds) {
  const ticks = seconds * 60;
  const runs = SKILLS.map((skill) => ({
    skill,
    world: createScene(SEED, { ...scene, skill, invulnerable: true }),
    thinkMs: 0,
    tickMs: 0,
  }));
  for (let done = 0; done < ticks; done += TICKS_PER_TURN) runs.forEach(playTurn);
  return Object.fromEntries(
    runs.map(({ skill, thinkMs, tickMs }) => [
      skill,
      { thinkUs: (1000 * thinkMs) / ticks, tickUs: (1000 * tickMs) / ticks },
    ]),
  );
}

function meanLifeSeconds() {
  const means = Object.fromEntries(Object.keys(PILOTS).map((name) => [name, 0]));
  for (let index = 1; index <= LIFE_SEEDS; index++) {
    const jumped = createForJump(`${SEED}-${index}`);
    runToEnd(jumpTo(jumped, LATE.minute));
    const start = takeSnapshot(jumped);
    for (const [name, knobs] of Object.entries(PILOTS)) {
      const scene = { ...LATE, ...knobs, invulnerable: false };
      const world = runToEnd(setUpScene(openSnapshot(CRYPT_RULES, start), scene));
      while (world.phase !== 'gameOver' && world.tick < jumped.tick + LIFE_LIMIT_SECONDS * 60)
        playTick(world);
      means[name] += (world.tick - jumped.tick) / 60 / LIFE_SEEDS;
    }
  }
  return means;
}

export function measureBots() {
  // The lives come first, because they also warm up the compiler.
  const lifeSeconds = meanLifeSeconds();
  const costs = Object.entries(COST_SCENES).map(([name, [scene, seconds]]) => ({
    name,
    ...costsIn(scene, seconds),
  }));
  return { seeds: LIFE_SEEDS, lifeSeconds, costs };
}
