/** Draws a scene from the table of knobs, so that a new knob is drawn as soon as it is in the table. */

import { readParameter } from '../../../src/app/parameters.ts';
import { createRandom, nextBelow, nextBetween, nextItem, shuffled } from '../../../src/engine/math/random.ts';
import { UPGRADE_IDS } from '../../../src/games/crypt/rules/data.ts';
import { NAMED_POLICIES } from '../../../src/games/crypt/scenes/card-policy.ts';
import { knobText, SCENE_KNOBS } from '../../../src/games/crypt/scenes/knobs.ts';
import { NUMBER_KNOBS } from '../../../src/games/crypt/scenes/numbers.ts';
import { SPAWN_INTERVAL_SECONDS } from '../../../src/games/crypt/scenes/schedule.ts';
import { readWaves } from '../../../src/games/crypt/scenes/waves/read-waves.ts';
import { PATTERNS } from '../../../src/games/crypt/scenes/waves/table.ts';

/** Each power of ten is equally likely. An even draw would almost never give a short interval. */
function drawInterval(random) {
  const { min, max } = SPAWN_INTERVAL_SECONDS;
  return (min * (max / min) ** nextBetween(random, 0, 1)).toPrecision(2);
}

const eitherOf = (random, ...texts) => nextItem(random, texts);

/** A designer changes a few numbers at a time, each to between a quarter of and four times the standard. */
function drawNumber(random, { standard, min, max, allowed }) {
  if (nextBelow(random, 8) > 0) return String(standard);
  const value = Math.min(max, Math.max(min, standard * 4 ** nextBetween(random, -1, 1)));
  return value.toFixed(allowed.includes('whole') ? 0 : 2);
}

function drawWaves(random, { minute }) {
  const rows = PATTERNS.map(
    (pattern, index) =>
      `${minute}:0${2 * index},${nextItem(random, ['crawler', 'brute', 'bat'])},${drawInterval(random)},${nextBelow(random, 5000) + 1},${pattern},${nextBelow(random, 200) + 1}`,
  );
  const table = readWaves(['time,enemy,interval,count,pattern,hp', ...rows].join('\n'));
  // A table overrides the other ways of spawning, so most scenes have no table.
  return nextBelow(random, 5) === 0 ? knobText('waves', table) : '';
}

/** The knobs that are not drawn evenly from a list of options or from a range. */
const OWN_DRAWS = {
  ...Object.fromEntries(
    Object.entries(NUMBER_KNOBS).map(([name, knob]) => [name, (random) => drawNumber(random, knob)]),
  ),
  waves: drawWaves,
  screen: (random) =>
    eitherOf(random, 'auto', `${320 + nextBelow(random, 3520)}x${320 + nextBelow(random, 1840)}`),
  spawnInterval: (random) => eitherOf(random, 'ramp', drawInterval(random)),
  schedule(random, { minute }) {
    const points = ['00', '10', '20'].map((second) => `${minute}:${second}=${drawInterval(random)}`);
    // A schedule overrides `spawnInterval`, so most scenes have no schedule.
    return eitherOf(random, '', '', '', points.join());
  },
  // The targets are for scenes without solid bodies, and a solid million takes a minute to run.
  solid: (random) => String(Number(nextBelow(random, 10) === 0)),
  cards: (random) => eitherOf(random, ...NAMED_POLICIES, shuffled(random, UPGRADE_IDS).slice(0, 2).join()),
};

function drawText(name, random, drawn) {
  if (name in OWN_DRAWS) return OWN_DRAWS[name](random, drawn);
  const { schema, min, max, allowed } = SCENE_KNOBS[name];
  if (schema.type === 'picklist') return nextItem(random, schema.options);
  if (min === undefined) throw new Error(`The knob "${name}" needs an entry in OWN_DRAWS.`);
  const isWhole = allowed.includes('whole');
  const inside = isWhole ? min + nextBelow(random, max - min + 1) : nextBetween(random, min, max).toFixed(2);
  // The ends of a range are where a scene is most likely to be unusual.
  return String(eitherOf(random, min, max, inside, inside));
}

/**
 * The player is always invulnerable, because a million enemies would otherwise end most scenes in the first
 * tick. Each knob has its own random stream, so a new knob leaves the other knobs of a seed's scenes alone.
 */
export function drawKnobs(seed, index, enemies) {
  const drawn = {};
  for (const [name, knob] of Object.entries(SCENE_KNOBS))
    drawn[name] = readParameter(name, knob, drawText(name, createRandom(seed, `${index} ${name}`), drawn));
  return { ...drawn, enemies, invulnerable: true };
}
