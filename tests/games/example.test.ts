import { expect, test } from 'vitest';
import { Playback } from '../../src/engine/replay/playback.ts';
import { EXAMPLE_RULES as rules } from '../../src/games/example/rules/index.ts';
import { readReplay } from '../support/read-replay.ts';
import { openSession } from '../support/session.ts';

test('the example is played, saved, continued, recorded and replayed with no code of its own for any of that', async () => {
  const bot = rules.createBot('example');
  const playUntil = ({ loop, input }, tick) => {
    while (loop.world.tick < tick && !rules.isOver(loop.world)) {
      Object.assign(input, bot(loop.world));
      loop.advance(1);
    }
  };
  const first = await openSession({ rules, seed: 'example' });
  playUntil(first, 400);
  first.session.interrupt();
  first.session.close();

  const second = await openSession({ rules, store: first.store });
  expect(second.loop.world).toEqual(first.loop.world);
  playUntil(second, 100_000);
  const { world } = second.loop;
  expect(world.coins).toBeGreaterThan(10);
  expect([world.tick, second.saves.records.bests.coins]).toEqual([600 + 30 * world.coins, world.coins]);

  const playback = new Playback(rules, readReplay(rules, Buffer.from(second.shown.run.replayText())));
  Array.from(playback.runTo());
  expect([playback.divergence, playback.world]).toEqual([null, world]);
});
