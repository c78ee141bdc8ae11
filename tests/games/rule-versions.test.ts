/**
 * The example game is at version 2. The files in tests/fixtures/example were written while it was at version
 * 1.
 */

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { describe, expect, test, vi } from 'vitest';
import { importBackup } from '../../src/app/storage/import-backup.ts';
import { Store } from '../../src/app/storage/store.ts';
import { writeStdout } from '../../src/cli/stdout.ts';
import { addVerify } from '../../src/cli/verify.ts';
import { Keyframes } from '../../src/engine/replay/keyframes.ts';
import { Playback } from '../../src/engine/replay/playback.ts';
import { replayOf, writeReplay } from '../../src/engine/replay/replay.ts';
import { loadWorld, saveSnapshot } from '../../src/engine/replay/saved-run.ts';
import { Recorder } from '../../src/engine/replay/tape.ts';
import { defineRules, hashOf } from '../../src/engine/sim/rules.ts';
import { EXAMPLE_RULES } from '../../src/games/example/rules/index.ts';
import { createExample } from '../../src/games/example/view/index.ts';
import { GAMES } from '../../src/games/registry.ts';
import { TYPEROGUE_RULES } from '../../src/games/typerogue/rules/index.ts';
import { checkStep, loadWorkload } from '../../src/lab/profile/timedemo/workload.ts';
import verifySubmission from '../../src/server/leaderboard/verifier.ts';
import { recordRun } from '../support/bot-runs.ts';
import { stored } from '../support/browser-storage.ts';
import { finish } from '../support/finish.ts';
import { readReplay } from '../support/read-replay.ts';
import { exported, memoryStore, openSession } from '../support/session.ts';

vi.mock('../../src/cli/stdout.ts');

const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const fixture = (name) => readFileSync(fixturePath(name), 'utf8');
const REPLAY_TEXT = fixture('example/replay-v1.json');
const REPLAY = readReplay(EXAMPLE_RULES, Buffer.from(REPLAY_TEXT));
/** The database as it was 700 ticks into the run of that replay. */
const ENTRIES = JSON.parse(fixture('example/stored-v1.json'));
const RUN_KEY = 'run/example/6stfqu4g';
const RUN = ENTRIES[RUN_KEY];

/** The example's rules, with a `step` that counts its calls. */
const countingRules = (overrides = {}) => ({
  ...EXAMPLE_RULES,
  step: vi.fn(EXAMPLE_RULES.step),
  ...overrides,
});

/** Opens a new page on the database. */
async function visit(rules = countingRules(), options = {}) {
  const store = new Store();
  await store.load();
  return { ...(await openSession({ rules, store, ...options })), rules };
}

function playUntil({ loop, input }, tick) {
  const bot = EXAMPLE_RULES.createBot('example');
  while (loop.world.tick < tick && !EXAMPLE_RULES.isOver(loop.world)) {
    Object.assign(input, bot(loop.world));
    loop.advance(1);
  }
}

describe('a version 1 replay under version 2', () => {
  test('plays to its own end, and is written back byte for byte', () => {
    const { world, divergence } = finish(new Playback(EXAMPLE_RULES, REPLAY).runTo());
    expect([EXAMPLE_RULES.version, world.version, divergence]).toEqual([2, 1, null]);
    expect(writeReplay(EXAMPLE_RULES, replayOf(EXAMPLE_RULES, world, REPLAY.tape))).toBe(REPLAY_TEXT);
  });

  test('diverges if it claims version 2, so the two versions really differ', () => {
    expect(finish(new Playback(EXAMPLE_RULES, { ...REPLAY, rules: 2 }).runTo()).divergence).not.toBeNull();
  });

  test('seeks from a keyframe, and plays on from there to its own end', () => {
    const rules = countingRules();
    const keyframes = new Keyframes(rules, REPLAY);
    finish(keyframes.index());
    rules.step.mockClear();
    const playback = finish(keyframes.seek(1000));
    expect(rules.step).toHaveBeenCalledTimes(100);
    expect(finish(playback.runTo()).divergence).toBeNull();
    expect(hashOf(rules, playback.world)).toBe(REPLAY.end.hash);
  });

  test("can be watched and downloaded again, while the player's own run is of version 2", async () => {
    const { session, loop } = await visit();
    await session.watchFile(new Blob([REPLAY_TEXT]));
    loop.advance(1e6);
    expect([session.mode.problem, hashOf(EXAMPLE_RULES, loop.world)]).toEqual([null, REPLAY.end.hash]);
    expect(session.mode.replayFile.replayText).toBe(REPLAY_TEXT);
    expect(JSON.parse(session.run.replayText).rules).toBe(2);
  });
});

// The registry has no row for the example, and gives a file of an unknown game to its first row.
describe('the commands, with the example in the registry', () => {
  test('`verify` accepts the version 1 replay', async () => {
    vi.spyOn(GAMES.crypt, 'loadRules').mockResolvedValue(EXAMPLE_RULES);
    const program = new Command();
    addVerify(program);
    await program.parseAsync(['verify', fixturePath('example/replay-v1.json')], { from: 'user' });
    expect(writeStdout).toHaveBeenCalledWith(expect.stringMatching(`^verified:[^]*hash: ${REPLAY.end.hash}`));
  });

  test('`profile` plays the version 1 replay to its own end', async () => {
    vi.spyOn(GAMES.crypt, 'loadView').mockResolvedValue(createExample);
    const workload = await loadWorkload('', REPLAY_TEXT);
    const run = workload.runOf(finish(workload.createWorld()), 0);
    const { world, source } = run;
    for (let command = source(world); command; command = source(world)) {
      EXAMPLE_RULES.step(world, command);
      checkStep(run);
    }
    expect(hashOf(EXAMPLE_RULES, world)).toBe(REPLAY.end.hash);
  });
});

describe('a version 1 saved run under version 2', () => {
  test.each([
    ['from its snapshot, with no step taken', ENTRIES, 0],
    ['from its replay, if it has no snapshot', { [RUN_KEY]: RUN }, 700],
  ])('opens %s, and stays a version 1 run to its end', async (_, entries, steps) => {
    await stored(entries);
    const first = await visit();
    expect(first.rules.step).toHaveBeenCalledTimes(steps);
    expect(first.loop.world).toMatchObject({ version: 1, tick: 700, coins: 23 });
    playUntil(first, 1500);
    first.session.interrupt();
    first.session.close();
    await first.store.flush();
    expect((await stored())[RUN_KEY].replay).toMatchObject({ rules: 1, end: { tick: 1500 } });

    const second = await visit();
    expect(second.rules.step).not.toHaveBeenCalled();
    playUntil(second, 1e6);
    const downloaded = readReplay(EXAMPLE_RULES, Buffer.from(second.shown.run.replayText()));
    expect(downloaded).toMatchObject({ rules: 1, end: REPLAY.end });
    expect(finish(new Playback(EXAMPLE_RULES, downloaded).runTo()).divergence).toBeNull();

    second.shown.run.restart();
    expect(second.loop.world.version).toBe(2);
  });

  test('keeps its version through an export and an import', async () => {
    await stored(ENTRIES);
    const store = memoryStore();
    importBackup(store, await exported((await visit()).store));
    const { loop } = await openSession({ rules: EXAMPLE_RULES, store });
    expect(loop.world).toMatchObject({ version: 1, tick: 700 });
  });

  test('does not use a snapshot of version 2, even if the hash is the same', () => {
    const [older, newer] = [1, 2].map((version) => EXAMPLE_RULES.create('example', version));
    expect(hashOf(EXAMPLE_RULES, newer)).toBe(hashOf(EXAMPLE_RULES, older));
    const replay = replayOf(EXAMPLE_RULES, older, new Recorder().tape);
    const snapshot = finish(saveSnapshot(EXAMPLE_RULES, newer, 0));
    expect(finish(loadWorld(EXAMPLE_RULES, replay, snapshot)).version).toBe(1);
  });
});

describe('records', () => {
  const recordsOf = ({ version, coins }) => ({ [version === 1 ? 'coins' : `coins/${version}`]: coins });

  async function bestsAfterBothVersions(rules) {
    await stored(ENTRIES);
    const page = await visit(rules);
    playUntil(page, 1e6);
    const older = page.loop.world.coins;
    page.shown.run.restart('example');
    playUntil(page, 1e6);
    const newer = page.loop.world.coins;
    expect(newer).toBeLessThan(older);
    return { bests: page.saves.records.bests, older, newer };
  }

  test('are shared by all versions, unless the game names them apart', async () => {
    const { bests, older } = await bestsAfterBothVersions(EXAMPLE_RULES);
    expect(bests).toEqual({ tick: REPLAY.end.tick, coins: older });
  });

  test('are kept apart if `recordsOf` puts the version in their names', async () => {
    const { bests, older, newer } = await bestsAfterBothVersions(countingRules({ recordsOf }));
    expect(bests).toEqual({ coins: older, 'coins/2': newer });
  });

  test('of a version 1 run that is given up unopened go under the version 1 names', async () => {
    await stored(ENTRIES);
    const { session, saves } = await visit(countingRules({ recordsOf }), { start: { isAfterCrash: true } });
    expect(session.unopened.saved.key).toBe(RUN_KEY);
    session.startAfresh();
    expect(saves.records.bests).toEqual({ tick: 700, coins: 23 });
  });
});

describe('a version that is newer than the build', () => {
  test('is refused by name in a replay', async () => {
    const { session, messages } = await visit();
    await session.watchFile(new Blob([REPLAY_TEXT.replace('"rules":1', '"rules":3')]));
    expect(messages.current).toContain('z nowszej wersji gry (rules 3)');
  });

  test.each([
    ['known actions', []],
    ['an unknown action', [[0, { type: 'dash' }]]],
  ])('is not offered in a saved run with %s, and the run stays as it was stored', async (_, actions) => {
    const run = { ...RUN, replay: { ...RUN.replay, rules: 3, tape: { ...RUN.replay.tape, actions } } };
    await stored({ [RUN_KEY]: run });
    const { session, saves, store } = await visit();
    const faults = [];
    store.events.on('fault', (fault) => faults.push(fault));
    expect([session.menu.page, saves.savedRuns(), faults]).toEqual([null, [], ['newer']]);
    await store.flush();
    expect(await stored()).toEqual({ [RUN_KEY]: run });
  });
});

describe('the leaderboard, once Typerogue has a version 2', () => {
  const VERSION_2 = defineRules({
    ...TYPEROGUE_RULES,
    version: 2,
    create: (seed, version) => ({ ...TYPEROGUE_RULES.create(seed), version }),
  });

  function submit(replayText) {
    vi.spyOn(GAMES.typerogue, 'loadRules').mockResolvedValue(VERSION_2);
    return verifySubmission(Buffer.from(`{"name":"Ada","replay":${replayText}}`));
  }

  test('refuses a version 1 run that it would have accepted before', async () => {
    const text = fixture('typerogue-replay-v1.json');
    const before = await verifySubmission(Buffer.from(`{"name":"Ada","replay":${text}}`));
    expect(before).toMatchObject({ rules: 1, score: expect.any(Number) });
    expect(await submit(text)).toEqual({
      error: 'badReplay',
      message: 'The run used rules 1, and the board now takes rules 2.',
    });
  });

  test('stores a new run as version 2, and refuses a newer version', async () => {
    const { text } = recordRun(VERSION_2, 'versions', VERSION_2.createBot('versions'));
    expect(await submit(text)).toMatchObject({ rules: 2, replay: text });
    expect(await submit(text.replace('"rules":2', '"rules":3'))).toMatchObject({
      error: 'badReplay',
      message: expect.stringContaining('(rules 3)'),
    });
  });
});
