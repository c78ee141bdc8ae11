/**
 * Which saved run a visit offers, and what the player can do with a run that is slow or impossible to open.
 */

import { describe, expect, test, vi } from 'vitest';
import { importBackup } from '../../../src/app/storage/import-backup.ts';
import { Store } from '../../../src/app/storage/store.ts';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { HORDE_RULES } from '../../../src/games/crypt/horde/rules/index.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/index.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { stored } from '../../support/browser-storage.ts';
import { exported, memoryStore, openSession } from '../../support/session.ts';

/**
 * Opens a new page on the database. `counted` holds the number of worlds that the page has created, and of
 * steps that it has taken.
 */
async function visit({ rules = CRYPT_RULES, ...options } = {}) {
  const store = new Store();
  await store.load();
  const counted = { worlds: 0, steps: 0 };
  const counting = {
    ...rules,
    create: (...given) => ++counted.worlds && rules.create(...given),
    step: (...given) => ++counted.steps && rules.step(...given),
  };
  return { ...(await openSession({ ...options, store, rules: counting })), counted, rules: counting };
}

async function leave({ session, store }) {
  session.interrupt();
  session.close();
  await store.flush();
}

const savedTicks = (saves) => saves.savedRuns().map(({ replay }) => replay.end.tick);

const inScene = (scene) => ({ rules: HORDE_RULES, game: { scene } });

test('a small run is opened from its snapshot, and is offered with its world on the stage', async () => {
  const first = await visit({ seed: 'small' });
  first.loop.advance(600);
  await leave(first);
  const { session, loop, counted } = await visit();
  expect([session.menu.page, session.unopened, loop.world.tick, counted.steps]).toEqual([
    'offer',
    null,
    600,
    0,
  ]);
});

describe('a large run', () => {
  const LARGE = inScene('enemies=400000');

  async function offered() {
    const first = await visit({ ...LARGE, seed: 'large' });
    first.loop.advance(3);
    await leave(first);
    const next = await visit({ ...LARGE, rules: { ...HORDE_RULES, recordsOf: () => ({}) } });
    expect([next.session.menu.page, next.loop.isPaused, next.counted]).toEqual([
      'offer',
      true,
      { worlds: 1, steps: 0 },
    ]);
    // The page's own scene is not built behind the offer.
    expect(next.loop.world.enemies.count).toBe(8000);
    return next;
  }

  test('is opened only when the player continues, and then waits under the pause menu', async () => {
    const { session, loop } = await offered();
    await Promise.all([session.continueRun('main'), session.continueRun('main')]);
    expect([session.menu.page, loop.world.seed, loop.world.tick]).toEqual(['main', 'large', 3]);
    expect(loop.world.enemies.count).toBeGreaterThan(399_000);
  });

  test('is given up without being opened, and leaves nothing but its number', async () => {
    const { session, store, counted } = await offered();
    session.menu.show('discard');
    session.startAfresh();
    await store.flush();
    expect([session.run.number, counted.steps, Object.keys(await stored())]).toEqual([
      2,
      0,
      ['records/horde'],
    ]);
    expect(session.run.world.enemies.count).toBe(400_000);
  });

  test('can be left for later, even while it opens', async () => {
    const { session, loop, saves } = await offered();
    const opening = session.continueRun('main');
    session.menu.back();
    await opening;
    expect([session.menu.page, loop.world.tick, saves.savedRuns().length]).toEqual(['main', 0, 1]);
    expect([loop.world.enemies.count, session.run.number]).toEqual([400_000, 2]);
  });

  test('stays saved and on offer if there is no memory for it, and opens on a second try', async () => {
    const { session, loop, saves, rules } = await offered();
    const create = vi.spyOn(rules, 'create').mockImplementation(() => new ArrayBuffer(2 ** 60));
    await session.continueRun('main');
    expect([session.menu.page, session.unopened.failure, saves.savedRuns().length]).toEqual([
      'offer',
      expect.stringContaining('RangeError'),
      1,
    ]);
    create.mockRestore();
    await session.continueRun('main');
    expect(loop.world.seed).toBe('large');
  });
});

test('after a crash the same run is offered unopened, and giving it up enters it in the records', async () => {
  const long = await visit({ seed: 'long' });
  long.loop.advance(900);
  await leave(long);
  const crashed = await visit({ seed: 'crashed' });
  crashed.loop.advance(60);
  await leave(crashed);
  const { session, saves, counted } = await visit({
    start: { runKey: crashed.session.run.key, isAfterCrash: true },
  });
  expect([session.unopened.saved.replay.seed, counted.worlds]).toEqual(['crashed', 1]);
  session.menu.show('discard');
  session.startAfresh();
  expect([saves.records.bests.tick, saves.savedRuns().map(({ replay }) => replay.seed)]).toEqual([
    60,
    ['long'],
  ]);
});

test('a run without a snapshot is on offer before its first step is played again', async () => {
  const first = await visit({ seed: 'imported' });
  first.loop.advance(600);
  await leave(first);
  const store = memoryStore();
  const { session, saves, loop } = await openSession({
    store,
    seed: 'other',
    rules: { ...CRYPT_RULES, step },
  });
  const pages = new Set();
  function step(...given) {
    pages.add(session.menu.page);
    CRYPT_RULES.step(...given);
  }
  importBackup(store, await exported(first.store));
  await session.switchTo(saves.savedRuns()[0]);
  expect([[...pages], session.menu.page, loop.world.tick]).toEqual([['offer'], 'offer', 600]);
});

test('a player who leaves a further imported state of the present run for later keeps both states', async () => {
  const here = await visit({ seed: 'twice' });
  here.loop.advance(400);
  here.session.interrupt();
  const { key } = here.session.run;
  const earlier = here.store.all.get(key);
  here.loop.advance(400);
  await leave(here);
  const file = await exported(here.store);
  await stored({ [key]: earlier });

  const { session, loop, store, saves } = await visit();
  importBackup(store, file);
  const following = session.followImport();
  session.unopened.show();
  session.menu.back();
  await following;
  expect([session.menu.page, loop.isPaused]).toEqual(['main', true]);
  loop.advance(10);
  session.interrupt();
  expect(savedTicks(saves)).toEqual([800, 410]);
  await session.switchTo(saves.savedRuns()[0]);
  expect([loop.world.tick, savedTicks(saves)]).toEqual([800, [800, 410]]);
});

test('an interruption while a small run is opening does not lose the offer', async () => {
  const first = await visit({ seed: 'small' });
  first.loop.advance(100);
  await leave(first);
  const { session, loop, saves } = await visit({ seed: 'other' });
  const offering = session.switchTo(saves.savedRuns()[0]);
  session.interrupt();
  await offering;
  expect([session.menu.page, loop.world.seed]).toEqual(['offer', 'small']);
});

test('a run that turns out to be damaged takes its confirmation with it, so the next run is not given up', async () => {
  for (const [seed, ticks] of [
    ['good', 300],
    ['bad', 400],
  ]) {
    const earlier = await visit({ seed });
    earlier.loop.advance(ticks);
    await leave(earlier);
  }
  const [key, run] = Object.entries(await stored()).find(([, { replay }]) => replay?.seed === 'bad');
  run.replay.end.hash = '0'.repeat(16);
  await stored({ [key]: run, [`device/snapshot/${key}`]: null });
  const { session, loop } = await visit({ seed: 'link' });
  const pages = [];
  session.menu.events.on('change', () => pages.push(session.menu.page));
  const starting = session.start({ runKey: key });
  session.unopened.show();
  session.menu.show('discard');
  await starting;
  expect([pages, session.unopened, loop.world.seed]).toEqual([['offer', 'discard', 'main'], null, 'link']);
});

test('a run that was imported on its own last screen outlasts "play again"', async () => {
  const { session, loop, store, saves } = await visit({ seed: 'again' });
  loop.advance(100);
  session.interrupt();
  const file = await exported(store);
  loop.world.player.hp = 0;
  loop.advance(1);
  importBackup(store, file);
  session.startAfresh();
  expect(savedTicks(saves)).toEqual([100]);
});

test('a run that had to be replayed gets a snapshot, though nobody plays it', async () => {
  const first = await visit({ seed: 'replayed' });
  first.loop.advance(600);
  await leave(first);
  await stored({ [`device/snapshot/${first.session.run.key}`]: null });
  const second = await visit();
  second.loop.frame(0);
  await leave(second);
  expect([second.counted.steps, (await visit()).counted.steps]).toEqual([600, 0]);
});

test('one tick of a scene that starts at a later minute does not take the place of a real run', async () => {
  const real = await visit({ rules: HORDE_RULES, seed: 'real' });
  real.loop.advance(100);
  await leave(real);
  const glance = await visit({ ...inScene('minute=1&enemies=0'), seed: 'glance' });
  glance.loop.advance(1);
  await leave(glance);
  expect(glance.saves.savedRuns().map(({ replay }) => replay.end.tick)).toEqual([100, 3601]);
});

describe.each(['horde', 'bit', 'grimoire', 'typerogue'])(
  'a run of %s that is left during its ending',
  (id) => {
    /** The bot makes each choice, and never attacks, until the outcome is settled. */
    async function leaveWhileEnding(game) {
      // A run of Horde's second rules is saved over several frames, and no frames run here.
      const loaded = await GAMES[id].loadRules();
      const rules = id === 'horde' ? { ...loaded, version: 1 } : loaded;
      const bot = rules.createBot('ending');
      const command = (world) => {
        if (rules.isWaiting(world)) return rules.isOver(world) ? IDLE : bot(world);
        // Grimoire's creatures wait for the Seeker to come near.
        if (id === 'grimoire') return { ...bot(world), aimX: 0, aimY: 0 };
        return id === 'bit' ? { ...IDLE, aimX: 0, aimY: 0 } : IDLE;
      };
      const first = await visit({ rules, seed: 'ending', controls: { command }, game });
      for (let tick = 0; tick < 20_000 && !rules.isEnding(first.loop.world); tick++) first.loop.advance(1);
      expect(rules.isEnding(first.loop.world)).toBe(true);
      const settledRecords = rules.recordsOf(first.loop.world);
      first.loop.advance(5);
      await leave(first);
      return {
        rules,
        settledRecords,
        records: rules.recordsOf(first.loop.world),
        tick: first.loop.world.tick,
      };
    }

    test('is in the records, and the next visit begins a new run', async () => {
      const { rules, settledRecords } = await leaveWhileEnding({});
      const { session, saves } = await visit({ rules });
      expect([session.menu.page, session.run.number, saves.savedRuns()]).toEqual([null, 2, []]);
      expect(saves.records.bests).toEqual(settledRecords);
    });

    test('is not offered either if it was saved, as by an earlier release', async () => {
      const { rules, records } = await leaveWhileEnding({ storesResultWhenOver: true });
      // Otherwise a slow machine would show the offer's progress bar.
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
      const { session, saves } = await visit({ rules });
      expect([session.menu.page, saves.savedRuns(), saves.records.bests]).toEqual([null, [], records]);
    });

    test('plays on to its last screen, with no offer, in a game that needs its ending', async () => {
      const game = { storesResultWhenOver: true };
      const { rules, tick } = await leaveWhileEnding(game);
      const { session, loop } = await visit({ rules, game });
      expect([session.menu.page, loop.isPaused, loop.world.tick]).toEqual([null, false, tick]);
      loop.advance(300);
      expect(rules.isOver(loop.world)).toBe(true);
    });
  },
);
