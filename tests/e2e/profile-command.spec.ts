/** `crypt-shuffle profile`, run as a user runs it. Nothing here depends on how fast the machine is. */

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Playback } from '../../src/engine/replay/playback.ts';
import { hashOf } from '../../src/engine/sim/rules.ts';
import { BIT_RULES } from '../../src/games/bit/rules/index.ts';
import { alteredBuild } from '../support/altered-build.js';
import { CLI, IS_WINDOWS, ROOT } from '../support/processes.ts';
import { readReplay } from '../support/read-replay.ts';
import { findLightBrowser } from './find-browser.js';
import { expect, expectAccessible, test } from './fixtures.ts';

const SMALL = ['--size', '160x90', '--renderer', 'swiftshader', '--browser', findLightBrowser()];

async function profile(args, onProgress = () => {}) {
  const child = spawn(process.execPath, [CLI, 'profile', ...SMALL, ...args]);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  child.stderr.on('data', () => onProgress(child, output.stderr));
  const [status] = await once(child, 'close');
  return { status, ...output };
}

test('the command reports a scene, fails a budget, and writes a report that keeps text as text and a trace that speedscope opens', async ({
  page,
  game: _,
}) => {
  const [html, trace] = ['report.html', 'trace.json'].map((name) => test.info().outputPath(name));
  const scene = 'enemies=300&layout=pile&seed=<img src=x>';
  const flags = ['--frames', '10', '--rounds', '2', '--from', '1', '--budget', '0.001', '--format', 'json'];
  const { status, stdout, stderr } = await profile([scene, ...flags, '--html', html, '--trace', trace]);
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringMatching(/warning: Software rendering.*\nfailed: the p95 frame is/),
  });
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({
    version: 1,
    renderer: expect.stringContaining('SwiftShader'),
    softwareRendering: true,
    frames: 10,
    tick: 70,
    canvas: { width: 160, height: 90 },
    frameMs: { p50: expect.any(Number), p95: expect.any(Number), p99: null, samples: 20 },
  });
  expect(report.passes.map(({ name }) => name).sort()).toEqual([
    'blobs',
    'crystals',
    // At so small a size, this pass is drawn in place of the props.
    'density',
    'glows',
    'lights',
    'rooms',
  ]);
  const pixelsOf = (pass) => report.passes.find(({ name }) => name === pass).pixels;
  expect([pixelsOf('density'), pixelsOf('crystals')]).toEqual([160 * 90, 0]);
  // Most of the swarm is in the density here. Each of the rest is at least three pixels wide.
  const blobs = report.passes.find(({ name }) => name === 'blobs');
  expect(blobs.pixels).toBeGreaterThan(9 * blobs.sprites);

  const requests = [];
  page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
  await page.goto(pathToFileURL(html).href);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^A frame takes/);
  await expect(page.locator('.profile-command')).toContainText('seed=<img src=x>');
  await expect(page.getByText('shaders/crypt/blob.frag')).toBeVisible();
  expect(await page.evaluate(() => [...document.images].map(({ naturalWidth }) => naturalWidth))).toEqual(
    Array(12).fill(160),
  );
  expect(requests).toHaveLength(1);
  await expectAccessible(page);

  await page.goto(pathToFileURL(join(ROOT, 'node_modules/speedscope/dist/release/index.html')).href);
  await page.locator('input[type=file]').first().setInputFiles(trace);
  await page.getByText(/\(1\/\d\)/).hover();
  // speedscope leaves out an empty track, and a cheap pass may be measured as 0 ms.
  expect(readFileSync(trace, 'utf8')).toContain('GPU: blobs');
  const gpuTracks = report.passes.filter(({ gpuMs }) => gpuMs > 0).map(({ name }) => `GPU: ${name}`);
  expect(gpuTracks).not.toEqual([]);
  for (const track of ['Simulation', 'Drawing', ...gpuTracks])
    await expect(page.getByText(track).first()).toBeVisible();
});

test('a replay is drawn at the very ticks asked for, by ablation too, and says when it runs out', async () => {
  const file = join(ROOT, 'tests/fixtures/bit-replay-v1.json');
  const playback = new Playback(BIT_RULES, readReplay(BIT_RULES, readFileSync(file)));
  Array.from(playback.runTo(605));
  const flags = ['--rounds', '1', '--format', 'json'];
  const report = JSON.parse(
    (await profile([file, '--from', '0:10', '--frames', '5', '--method', 'ablation', ...flags])).stdout,
  );
  expect(report).toMatchObject({ game: 'bit', tick: 605, hash: hashOf(BIT_RULES, playback.world) });
  expect(report.passes.find(({ name }) => name === 'lighting')).toMatchObject({
    method: 'ablation',
    sprites: 1,
    pixels: 352 * 208,
  });

  const ending = await profile([join(ROOT, 'tests/fixtures/replay-v1.json'), '--from', '192.8', ...flags]);
  expect(JSON.parse(ending.stdout)).toMatchObject({
    frames: 8,
    notes: ['The run ended after 8 frames of the 120 asked for.'],
  });
});

test("in a replay that starts at a later minute, --from is a time on the game's clock", async () => {
  const file = join(ROOT, 'tests/fixtures/horde-scene-replay-v1.json');
  const flags = '--from 1:01 --frames 1 --rounds 1 --size 160x90 --format json'.split(' ');
  expect(JSON.parse((await profile([file, ...flags])).stdout).tick).toBe(3661);
});

/** Each frame clears the canvas once, so each frame seems this much slower on any machine. */
function skipClockInEachFrame(ms) {
  const now = performance.now.bind(performance);
  const { clear } = WebGL2RenderingContext.prototype;
  let skippedMs = 0;
  performance.now = () => now() + skippedMs;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    skippedMs += ms;
    clear.call(this, mask);
  };
}

test('another build that is far slower is found to be, and fails --max-slowdown', async () => {
  const other = alteredBuild(test.info().outputPath('dist'), skipClockInEachFrame, 60_000);
  const { status, stdout, stderr } = await profile([
    '--against',
    other,
    '--frames',
    '1',
    '--method',
    'timer',
    '--max-slowdown',
    '5',
    '--format',
    'json',
  ]);
  const { hash, comparison } = JSON.parse(stdout);
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringContaining('failed: B is slower by'),
  });
  expect(comparison).toMatchObject({ verdict: 'slower', b: { hash } });
  expect(comparison.parts[0].name).toBe('submit');
});

test('a pass that the game does not have is refused by name', async () => {
  expect(await profile(['game=typerogue&hide=blobs'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(
      'error: "hide" cannot be "blobs". Allowed: a list with commas, each item hall, dots',
    ),
  });
});

/** The process group of the command's browser, which Puppeteer starts as a group of its own. */
function browserGroupOf(child) {
  const rows = processTable().filter(({ parent }) => parent === child.pid);
  expect(rows).toHaveLength(1);
  return rows[0].group;
}

function processTable() {
  const lines = execFileSync('ps', ['-A', '-o', 'ppid=,pgid=,stat='], { encoding: 'utf8' })
    .trim()
    .split('\n');
  return lines
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([parent, group]) => ({ parent: Number(parent), group: Number(group) }));
}

for (const [signal, exitCode] of Object.entries({ SIGINT: 130, SIGTERM: 143, SIGHUP: 129 }))
  test(`${signal} reports what had been measured, and leaves no browser running`, async () => {
    test.skip(IS_WINDOWS, 'Windows cannot send a process a signal that it can handle.');
    const trace = test.info().outputPath('trace.json');
    let browserGroup = 0;
    const interrupt = (child, progress) => {
      if (browserGroup || progress.split('\n').length < 3) return;
      browserGroup = browserGroupOf(child);
      child.kill(signal);
    };
    const { status, stdout } = await profile(
      ['--frames', '10000', '--format', 'json', '--trace', trace],
      interrupt,
    );
    const { frames, tick, notes } = JSON.parse(stdout);
    expect({ status, tick, notes }).toEqual({
      status: exitCode,
      tick: frames,
      notes: [expect.stringMatching(/^Stopped after/)],
    });
    expect(JSON.parse(readFileSync(trace, 'utf8')).traceEvents.length).toBeGreaterThan(frames);
    await expect.poll(() => processTable().filter(({ group }) => group === browserGroup)).toEqual([]);
  });

test('a report that cannot be written loses neither the trace nor stdout', async () => {
  const [folder, trace] = ['reports', 'trace.json'].map((name) => test.info().outputPath(name));
  mkdirSync(folder);
  const flags = ['--frames', '2', '--rounds', '1', '--format', 'json', '--trace', trace];
  // Once the paths have been checked, a folder takes the report's place.
  const html = join(folder, 'report.html');
  const { status, stdout, stderr } = await profile([...flags, '--html', html], () =>
    mkdirSync(html, { recursive: true }),
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/error: .*report.html" could not be written/)]);
  expect([JSON.parse(stdout).frames, JSON.parse(readFileSync(trace, 'utf8'))]).toEqual([
    2,
    expect.objectContaining({ traceEvents: expect.any(Array) }),
  ]);
});
