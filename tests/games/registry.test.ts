import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Loop } from '../../src/engine/loop/loop.ts';
import { versionOf } from '../../src/engine/sim/rules.ts';
import { GAME_IDS, GAMES } from '../../src/games/registry.ts';
import { ROOT } from '../support/processes.ts';
import { blankPresenter } from '../support/session.ts';

test('every folder of src/games but the example has its row, under the id of its rules', async () => {
  const folders = readdirSync(join(ROOT, 'src/games')).filter((name) => !name.endsWith('.ts'));
  const ids = await Promise.all(GAME_IDS.map(async (id) => (await GAMES[id].loadRules()).id));
  expect(ids).toEqual(GAME_IDS);
  // Horde is a mode of Crypt Shuffle, and lies in its folder.
  expect([...ids, 'example'].sort()).toEqual([...folders, 'horde'].sort());
});

test.each(GAME_IDS)(
  "%s's bot drives the loop for a minute or to the run's end, making every choice itself",
  async (id) => {
    const rules = await GAMES[id].loadRules();
    const world = rules.create('registry');
    const loop = new Loop(rules);
    loop.start({ world, source: rules.createBot('registry'), presenter: blankPresenter() });
    loop.advance(3600);
    expect([world.tick === 3600 || rules.isOver(world), loop.world]).toEqual([true, world]);
  },
);

test.each(GAME_IDS)('a new run of %s gets the newest rules, and each world keeps its version', async (id) => {
  const rules = await GAMES[id].loadRules();
  expect(versionOf(rules.create('registry'))).toBe(rules.version);
  for (let version = 1; version <= rules.version; version++)
    expect(versionOf(rules.create('registry', version))).toBe(version);
});
