/** Computes the balance table in docs/grimoire.md. */

import { createBot } from '../../src/games/grimoire/rules/bot.ts';
import { writeFloor } from '../../src/games/grimoire/rules/director.ts';
import { enterFloor } from '../../src/games/grimoire/rules/floors.ts';
import { reportOf } from '../../src/games/grimoire/rules/report.ts';
import { FIRST_SPELL, spellOf } from '../../src/games/grimoire/rules/spells.ts';
import { step } from '../../src/games/grimoire/rules/step.ts';
import { create } from '../../src/games/grimoire/rules/world.ts';

export const BOTS = {
  Kiter: ['kiter', 'arcane'],
  Brawler: ['brawler', 'arcane'],
  'Fire caster': ['caster', 'fire'],
};
const TIMEOUT_TICKS = 10 * 60 * 60;

/**
 * Plays one floor with the first spell, in the bot's element. The bot is healed on every tick, so that it
 * survives and all the damage is counted.
 */
export function playFloor(seed, name, floor = {}) {
  const [botStyle, element] = BOTS[name];
  const world = Object.assign(create(seed), floor, {
    slots: [spellOf({ ...FIRST_SPELL, element }), null, null],
  });
  const bot = createBot(seed, botStyle);
  enterFloor(world);
  while (world.endTick === 0 && world.tick < TIMEOUT_TICKS) {
    world.seeker.hp = world.seeker.maxHp * 0.9;
    step(world, bot(world));
  }
  return world;
}

/**
 * For each bot, returns the floors that the director wrote against it, each with the detected style, and the
 * bot's mean damage on every bot's floors.
 */
export function playMatchups(seeds) {
  const names = Object.keys(BOTS);
  const written = names.map((name) =>
    Array.from({ length: seeds }, (_, index) => {
      const report = reportOf(playFloor(`duel-${index}`, name));
      return { style: report.combat_style, manifest: writeFloor(`duel-${index}`, report) };
    }),
  );
  return names.map((name, own) => ({
    name,
    floors: written[own],
    damage: written.map((floors) => {
      const losses = floors.map(
        ({ manifest }, index) => reportOf(playFloor(`duel-${index}`, name, { manifest, stage: 2 })).hp_lost,
      );
      return Math.round(losses.reduce((sum, loss) => sum + loss) / seeds);
    }),
  }));
}

/** The `count` most frequent names, each with its share. */
export function mostFrequent(names, count) {
  const shares = [...new Set(names)].map((name) => [
    name,
    names.filter((other) => other === name).length / names.length,
  ]);
  return shares.sort((a, b) => b[1] - a[1]).slice(0, count);
}

export function table() {
  const listed = (names, count) =>
    mostFrequent(names, count)
      .map(([name, share]) => `\`${name}\` ${Math.round(100 * share)}%`)
      .join(', ');
  const rows = playMatchups(30).map(({ name, floors, damage }) => {
    const enemies = floors.flatMap(({ manifest }) =>
      manifest.enemy_spawns.flatMap((spawn) => Array(spawn.count).fill(spawn)),
    );
    const others = enemies
      .map(({ archetype }) => archetype)
      .filter((archetype) => archetype !== 'fast_skitter');
    const immune =
      enemies.filter(({ modifiers }) => modifiers.includes('elemental_immune')).length / enemies.length;
    return [
      name,
      listed(
        floors.map(({ style }) => style),
        2,
      ),
      listed(others, 2),
      `${Math.round(100 * immune)}%`,
      ...damage,
    ];
  });
  return [
    [
      'Bot',
      'Read as',
      'Commonest enemies sent, besides Skitters',
      'Enemies immune',
      ...Object.keys(BOTS).map((name) => `Damage on the ${name.toLowerCase()}'s`),
    ],
    ...rows,
  ];
}
