import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { IDLE } from '../../src/engine/sim/command.ts';
import { createTypist } from '../../src/games/typerogue/rules/bot.ts';
import { TYPEROGUE_RULES } from '../../src/games/typerogue/rules/index.ts';
import { resultOf } from '../../src/games/typerogue/rules/score.ts';
import { botRun } from '../games/typerogue/staging.ts';
import { recordRun } from '../support/bot-runs.ts';
import { CLI, dataHome, ROOT, startServer } from '../support/processes.ts';
import { edited, fixtureSql, newFolder, openDatabase, shortRun, startLeaderboard } from './staging.ts';

const WON = botRun('won', { wpm: 90 });

test('the server stores the score that it computed, whatever the sender claims', async () => {
  const { post, read } = await startLeaderboard();
  const claimed = edited(WON.text, (replay) => (replay.score = 1e6));
  expect(await post(`{"name":"Ada","score":1000000,"replay":${claimed}}`)).toMatchObject({
    status: 201,
    rank: 1,
    ...resultOf(WON.world),
  });
  expect((await read()).entries).toMatchObject([{ name: 'Ada', ...resultOf(WON.world) }]);
});

test('a run is one entry: sent again, renamed, reformatted, or with a few commands that do nothing', async () => {
  const { send, post, read } = await startLeaderboard();
  const bot = createTypist('won', { wpm: 90, hero: 'warrior', difficulty: 'normal' });
  let steps = 0;
  const padded = recordRun(TYPEROGUE_RULES, 'won', (world) => (steps++ < 5 ? IDLE : bot(world)));
  const pretty = `\ufeff${JSON.stringify({ name: 'Dee', replay: JSON.parse(WON.text) }, null, 2).replaceAll('\n', '\r\n')}`;
  const replies = [
    await send('Ada', WON.text),
    await send('Bo', WON.text),
    await send('Cy', padded.text),
    await post(pretty),
  ];
  expect(replies.map(({ status, name, isNew }) => [status, name, isNew])).toEqual([
    [201, 'Ada', true],
    ...Array(3).fill([200, 'Ada', false]),
  ]);
  expect((await read()).total).toBe(1);
});

test('an altered, forged or inhuman run is refused with its cause', async () => {
  const { send, post, read } = await startLeaderboard();
  const typist = createTypist('burst', { wpm: 40, hero: 'warrior', difficulty: 'normal' });
  const robot = ({ fight, tally }) => fight?.words.length > 0 && tally.keys < 160 && [...fight.words[0].text];
  const bursty = recordRun(TYPEROGUE_RULES, 'burst', (world) =>
    robot(world) ? { ...IDLE, actions: robot(world) } : typist(world),
  );
  const endless = {
    steps: 255 * 900,
    moves: '/39/'.repeat(900),
    actions: [],
    hashes: Array(765).fill('0'.repeat(16)),
  };
  const cases = [
    ['diverged', 'does not match', edited(WON.text, ({ tape }) => tape.actions.splice(40, 1))],
    ['diverged', 'does not match', edited(WON.text, ({ tape }) => (tape.actions[0][1].difficulty = 'hard'))],
    ['diverged', 'does not match', edited(WON.text, (replay) => (replay.seed = 'daily-2026-01-01'))],
    ['diverged', 'does not match', edited(WON.text, ({ end }) => (end.hash = '0'.repeat(16)))],
    ['unfinished', 'not been won or lost', botRun('won', {}, ({ tick }) => tick > 500).text],
    ['inhuman', 'WPM', botRun('robot', { wpm: 400 }).text],
    ['inhuman', 'keys in 5 seconds', bursty.text],
    [
      'tooLong',
      '60 minutes',
      edited(WON.text, (replay) =>
        Object.assign(replay, { tape: endless, end: { ...replay.end, tick: endless.steps } }),
      ),
    ],
    ['tooLong', 'seed', shortRun('s'.repeat(201)).text],
    ['futureDay', '2999-01-01', shortRun('daily-2999-01-01').text],
    ['badReplay', 'another game', readFileSync(join(ROOT, 'tests/fixtures/replay-v1.json'), 'utf8')],
    ['badReplay', 'newer version', edited(WON.text, (replay) => (replay.rules = 99))],
    ['badReplay', 'damaged', edited(WON.text, ({ tape }) => (tape.actions[0][1].hero = 'god'))],
  ];
  for (const [error, cause, text] of cases)
    expect(await send('Eve', text)).toEqual({ status: 422, error, message: expect.stringContaining(cause) });
  for (const body of ['', '[', '7', '{"name":"Eve"}'])
    expect(await post(body)).toMatchObject({ status: 400, error: 'badBody' });
  expect((await read()).total).toBe(0);
  expect(await post(' '.repeat(2_000_001))).toMatchObject({
    status: 413,
    message: expect.stringContaining('2 MB'),
  });
});

test('names in any script are returned unchanged, and an unusable one is refused', async () => {
  const { send, read } = await startLeaderboard();
  const names = ['Żółć', '山田太郎', 'مريم', '👩‍👩‍👧'.repeat(12), '<img src=x>', "'); DROP TABLE x;--"];
  for (const name of names) await send(` ${name} `, shortRun(name).text);
  expect((await read()).entries.map(({ name }) => name).sort()).toEqual(names.toSorted());
  for (const name of ['', ' \u200b', 'x'.repeat(25), 'a\0b', 'a\u202eb', '\ud800', 7])
    expect(await send(name, WON.text)).toMatchObject({ status: 422, error: 'badName' });
});

test('boards filter by difficulty and day and are paged, and a bad parameter is named', async () => {
  const { send, read } = await startLeaderboard();
  const runs = [
    shortRun('a'),
    shortRun('b'),
    shortRun('c', 'normal'),
    shortRun('daily-2026-01-01'),
    shortRun('daily-2026-01-02', 'normal'),
  ];
  for (const { text } of runs) await send('Ada', text);
  const scores = runs.map(({ world }) => resultOf(world).score).sort((a, b) => b - a);
  expect(await read('size=2&page=2')).toMatchObject({
    page: 2,
    pages: 3,
    total: 5,
    entries: [
      { rank: 3, score: scores[2] },
      { rank: 4, score: scores[3] },
    ],
  });
  const totals = await Promise.all(
    ['difficulty=hard', 'day=2026-01-02', 'day=2026-01-02&difficulty=hard'].map(read),
  );
  expect(totals.map(({ total }) => total)).toEqual([3, 1, 0]);
  for (const name of ['page', 'size', 'day', 'difficulty', 'around'])
    expect(await read(`${name}=0`)).toMatchObject({
      status: 400,
      message: expect.stringContaining(`"${name}"`),
    });
});

test('the 121st submission in a minute is told how long to wait, and reading goes on', async () => {
  const { url, post, read } = await startLeaderboard();
  for (let count = 0; count < 120; count++) expect((await post('')).status).toBe(400);
  const refused = await fetch(url, { method: 'POST', body: '' });
  expect([refused.status, Number(refused.headers.get('retry-after')) > 0, (await read()).status]).toEqual([
    429,
    true,
    200,
  ]);
});

test('50 submissions at once are all stored, and reads are answered while they wait', async () => {
  const { send, read } = await startLeaderboard();
  const texts = Array.from({ length: 50 }, (_, index) => botRun(`crowd-${index}`, { wpm: 130 }).text);
  const replies = texts.map((text) => send('Ada', text));
  await Promise.race(replies);
  expect((await read()).total).toBeLessThan(50);
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual(Array(50).fill(201));
  expect((await read()).total).toBe(50);
});

test('killed again and again in the middle of 50 submissions, the server loses none that it acknowledged', async () => {
  const folder = newFolder();
  const acknowledged = [];
  for (const killAfter of [1, 7, 15, 30]) {
    const texts = Array.from({ length: 50 }, (_, index) => shortRun(`kill-${killAfter}-${index}`).text);
    const { send, stop } = await startLeaderboard(folder);
    let count = 0;
    await Promise.allSettled(
      texts.map(async (text) => {
        acknowledged.push((await send('Ada', text)).id);
        if (++count === killAfter) stop('SIGKILL');
      }),
    );
    expect(count).toBeLessThan(50);
  }
  const { read } = await startLeaderboard(folder);
  const stored = (await Promise.all(['size=100', 'size=100&page=2'].map(read))).flatMap(({ entries }) =>
    entries.map(({ id }) => id),
  );
  expect(stored).toEqual(expect.arrayContaining(acknowledged));
  const database = openDatabase(folder);
  expect(database.prepare('PRAGMA integrity_check').all()).toEqual([{ integrity_check: 'ok' }]);
  expect(database.prepare('SELECT id FROM replays').all().length).toBe(stored.length);
});

test('killed between the two writes of one score, the server keeps neither write and all earlier scores', async () => {
  const folder = newFolder();
  const { send, stop } = await startLeaderboard(folder);
  const { id } = await send('Ada', shortRun('before').text);
  const database = openDatabase(folder);
  // The score's row goes in, and the replay's then never finishes.
  database.exec(`CREATE TRIGGER stall BEFORE INSERT ON replays BEGIN
    SELECT count(*) FROM (WITH RECURSIVE endless (n) AS (SELECT 1 UNION ALL SELECT n FROM endless) SELECT n FROM endless);
  END`);
  const interrupted = shortRun('cut short').text;
  const reply = send('Bo', interrupted).catch(() => 'none');
  const isLocked = () => {
    try {
      database.exec('BEGIN IMMEDIATE; ROLLBACK');
      return false;
    } catch (error) {
      return error.code === 'SQLITE_BUSY';
    }
  };
  await expect.poll(isLocked, { timeout: 30_000 }).toBe(true);
  stop('SIGKILL');
  expect(await reply).toBe('none');

  const restarted = await startLeaderboard(folder);
  database.exec('DROP TRIGGER stall');
  expect((await restarted.read()).entries).toMatchObject([{ id }]);
  expect((await restarted.send('Bo', interrupted)).status).toBe(201);
});

test.each([1, 2])('a version %i database opens with its entries, and takes more', async (version) => {
  const folder = newFolder();
  openDatabase(folder).exec(fixtureSql(version));
  const { read, send } = await startLeaderboard(folder);
  expect((await read('day=2026-12-25')).entries).toMatchObject([
    { rank: 1, name: 'Żaneta', day: '2026-12-25', won: false },
  ]);
  const { total } = await read();
  expect(await send('Ada', WON.text)).toMatchObject({ status: 201, rank: 1 });
  expect((await read()).total).toBe(total + 1);
});

test('a daily run is given its place on its day, and a board opens on the page of a given entry', async () => {
  const { send, read } = await startLeaderboard();
  expect(await send('Ada', WON.text)).toMatchObject({ rank: 1, dayRank: null });
  const daily = await send('Bo', shortRun('daily-2026-01-01').text);
  expect(daily).toMatchObject({ rank: 2, dayRank: 1 });
  expect(await read(`size=1&around=${daily.id}`)).toMatchObject({ page: 2, entries: [{ id: daily.id }] });
  expect(await read(`size=1&around=${daily.id}&difficulty=normal`)).toMatchObject({ page: 1, total: 1 });
});

test.each([
  ['newer version', (path) => new Database(path).exec('PRAGMA user_version = 99')],
  ['not a database', (path) => writeFileSync(path, 'shopping list '.repeat(99))],
])('a file that is refused as "%s" is left as it was', (cause, make) => {
  const folder = newFolder();
  const path = join(folder, 'leaderboard.sqlite');
  make(path);
  const before = readFileSync(path);
  const { status, stderr } = spawnSync(process.execPath, [CLI, '--port', '0', '--data', folder], {
    encoding: 'utf8',
    timeout: 20_000,
  });
  expect([status, stderr, readFileSync(path)]).toEqual([1, expect.stringContaining(cause), before]);
});

test("with no --data, the file goes in the user's data folder", async () => {
  const { env, folder } = dataHome(newFolder());
  const server = await startServer(process.execPath, [CLI, '--port', '0'], {
    env: { ...process.env, ...env },
  });
  server.stop();
  expect(existsSync(join(folder, 'leaderboard.sqlite'))).toBe(true);
});
