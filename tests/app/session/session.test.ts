import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/index.ts';
import { PINNED } from '../../support/pinned-run.ts';
import { openSession } from '../../support/session.ts';

const REPLAY = new File(
  [readFileSync(new URL('../../fixtures/replay-v1.json', import.meta.url))],
  'run.json',
);
const savedSeeds = (saves) => saves.savedRuns().map(({ replay }) => replay.seed);

/** A store with one saved run of ten seconds. */
async function storeWithRun(seed = 'first') {
  const { session, loop, store } = await openSession({ seed });
  loop.advance(600);
  session.interrupt();
  session.close();
  return store;
}

test('the devices move the player, and the pause key saves and stops the run until it is pressed again', async () => {
  const { session, loop, input, press, saves } = await openSession();
  input.moveX = 127;
  loop.advance(60);
  press('pause');
  expect([Math.round(loop.world.player.x), loop.isPaused, session.menu.page]).toEqual([150, true, 'main']);
  expect(saves.savedRuns()[0].replay.end.tick).toBe(60);
  press('pause');
  expect(loop.isPaused).toBe(false);
});

test('the next visit offers the saved run, paused', async () => {
  const { session, loop } = await openSession({ store: await storeWithRun() });
  expect([session.menu.page, loop.isPaused, loop.world.seed, loop.world.tick]).toEqual([
    'offer',
    true,
    'first',
    600,
  ]);
});

test('a seed link leaves another saved run alone, and the menu can switch to it', async () => {
  const { session, loop, saves } = await openSession({ store: await storeWithRun(), seed: 'link' });
  expect([session.menu.page, loop.world.seed, session.run.number]).toEqual([null, 'link', 2]);
  loop.advance(10);
  await session.switchTo(saves.savedRuns()[0]);
  expect([session.menu.page, loop.world.seed, savedSeeds(saves).sort()]).toEqual([
    'offer',
    'first',
    ['first', 'link'],
  ]);
});

test("discarding a link's offered run restarts with the link's seed, and the run after it has a new one", async () => {
  const { session, loop, saves } = await openSession({ store: await storeWithRun(), seed: 'first' });
  session.startAfresh();
  expect([loop.world.seed, loop.world.tick, session.run.number, savedSeeds(saves)]).toEqual([
    'first',
    0,
    2,
    [],
  ]);
  session.startAfresh();
  expect(loop.world.seed).not.toBe('first');
});

test('a choice that is answered under the menu waits for the menu to close', async () => {
  const { loop, press, shown } = await openSession();
  loop.world.xp = loop.world.xpThreshold;
  loop.advance(1);
  press('pause');
  shown.run.act({ type: 'pick', card: 0 });
  loop.frame(0);
  expect(loop.world.phase).toBe('levelUp');
  press('pause');
  loop.frame(16);
  expect(loop.world.phase).toBe('playing');
});

test('an action from a run that has been replaced does nothing', async () => {
  const { loop, shown } = await openSession();
  const old = shown.run;
  old.restart();
  loop.world.xp = loop.world.xpThreshold;
  loop.advance(1);
  old.act({ type: 'pick', card: 0 });
  expect(loop.world.phase).toBe('levelUp');
});

test('a replay has no controls, sets no record, and gives the run back paused', async () => {
  const { session, loop, press, shown, saves, input } = await openSession();
  loop.advance(100);
  const mine = hashOf(CRYPT_RULES, loop.world);
  await session.watchFile(REPLAY);
  expect([shown, loop.isPaused]).toEqual([{ label: 'Powtórka', run: null }, false]);
  input.moveX = 127;
  loop.advance(1e6);
  expect(hashOf(CRYPT_RULES, loop.world)).toBe(PINNED.end.hash);
  press('escape');
  expect([hashOf(CRYPT_RULES, loop.world), session.menu.page, saves.records.bests]).toEqual([
    mine,
    'main',
    {},
  ]);
});

test('a file that is no replay gives a message, and leaves the run', async () => {
  const { session, loop, messages } = await openSession();
  await session.watchFile(new File(['<html>'], 'page.html'));
  expect([messages.current, loop.world]).toEqual([
    expect.stringContaining('To nie jest powtórka'),
    session.run.world,
  ]);
});

test("a script's pause outlasts the menu, and an update's outlasts the script's", async () => {
  const { session, loop, press } = await openSession();
  session.pause('script');
  session.pause('update');
  press('pause');
  press('pause');
  session.resume('script');
  expect(loop.isPaused).toBe(true);
  session.resume('update');
  expect(loop.isPaused).toBe(false);
});

test('a crash in a step leaves the last good save', async () => {
  const { session, loop, saves } = await openSession();
  loop.advance(50);
  session.interrupt();
  vi.spyOn(loop.world.enemies, 'chase').mockImplementation(() => JSON.parse('{'));
  loop.advance(1);
  session.interrupt();
  expect(saves.savedRuns()[0].replay.end.tick).toBe(50);
});
