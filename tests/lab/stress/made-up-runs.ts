/** Answers a question from made-up lives, so that a test knows the right answer. */

import { createRandom, nextFraction } from '../../../src/engine/math/random.ts';
import { sceneQuery } from '../../../src/games/crypt/scenes/knobs.ts';
import { seedOf } from '../../../src/lab/stress/pure/request.ts';
import { QUESTIONS } from '../../../src/lab/stress/questions/index.ts';
import { reportOf } from '../../../src/lab/stress/report/assemble.ts';

const REQUEST = { grid: {}, seed: 's', minutes: 600, budgetMs: 16.7 };

/** A number from 0 to 1 that depends only on the names. */
export function draw(...names) {
  return nextFraction(createRandom(names.join(), 'made up'));
}

/** `lifeOf` gives a run's seconds from its knobs, its seed and the label of its setting. */
export async function madeUpPlan(given, lifeOf) {
  const request = { ...REQUEST, seeds: QUESTIONS[given.question].defaultSeeds, ...given };
  const plan = QUESTIONS[request.question].plan(request);
  const runOf = ({ scene: knobs, label }, seed, minutes = request.minutes) => {
    const seconds = Math.min(lifeOf(knobs, seed, label), 60 * minutes);
    return {
      spawnInterval: knobs.spawnInterval,
      seed,
      outcome: seconds < 60 * minutes ? 'died' : 'survived',
      survivalSeconds: seconds,
      level: 1,
      kills: 0,
      peakEnemies: 1,
      tickWorstMs: 0,
      hash: String(seconds),
      get link() {
        return String(sceneQuery(seed, knobs));
      },
      series: { tickMs: [] },
    };
  };
  await plan.play({
    expect() {},
    async play(trials) {
      for (const { seed, settings, minutes } of trials)
        for (const setting of settings)
          setting.runs.set(seed, runOf(setting, seedOf(request, seed), minutes));
    },
  });
  return { request, plan };
}

export async function madeUpReport(given, lifeOf) {
  const { request, plan } = await madeUpPlan(given, lifeOf);
  return reportOf(request, plan, true, 'made-up');
}

/** The share of `trials` seeds for which `isMet` resolves to true. */
export async function shareOfTrials(trials, isMet) {
  let met = 0;
  for (let trial = 0; trial < trials; trial++) met += Number(await isMet(`trial ${trial}`));
  return met / trials;
}
