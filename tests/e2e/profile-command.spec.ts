/** `crypt-shuffle profile`, run as a user runs it. Nothing here depends on how fast the machine is. */

import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Playback } from '../../src/engine/replay/playback.ts';
import { hashOf } from '../../src/engine/sim/rules.ts';
import { BIT_RULES } from '../../src/games/bit/rules/index.ts';
import { alteredBuild, editShaders } from '../support/altered-build.js';
import { CLI, IS_WINDOWS, ROOT, scratchFolder } from '../support/processes.ts';
import { startProfile } from '../support/profile-command.js';
import { readReplay } from '../support/read-replay.ts';
import { findLightBrowser } from './find-browser.js';
import { expect, expectAccessible, test } from './fixtures.ts';

const SMALL = ['--size', '160x90', '--renderer', 'swiftshader', '--browser', findLightBrowser()];

const profile = (args) => startProfile([...SMALL, ...args]).ended;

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
    sceneRules: 2,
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
  await expect(page.getByText(/^Gate failed: the p95 frame is .* over the budget of 0.001/)).toBeVisible();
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
  expect(report).toMatchObject({
    game: 'bit',
    sceneRules: null,
    tick: 605,
    hash: hashOf(BIT_RULES, playback.world),
  });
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

test('in a replay that starts at a later minute, --from counts from that minute', async () => {
  const file = join(ROOT, 'tests/fixtures/horde-scene-replay-v1.json');
  const flags = '--from 0:01 --frames 1 --rounds 1 --size 160x90 --format json'.split(' ');
  expect(JSON.parse((await profile([file, ...flags])).stdout)).toMatchObject({
    tick: 3661,
    rules: 1,
    sceneRules: 1,
  });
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

test('a build that paints the rooms magenta fails --max-picture-change, and the report shows where', async ({
  page,
  game: _,
}) => {
  const html = test.info().outputPath('report.html');
  const magenta = alteredBuild(test.info().outputPath('dist'), editShaders, [
    'lightStone(colour,vPosition),onRoom',
    'vec3(onRoom,0,onRoom),onRoom',
  ]);
  const flags = ['--frames', '4', '--rounds', '1', '--format', 'json', '--max-picture-change', '0.1'];
  const { status, stdout, stderr } = await profile(['--against', magenta, '--html', html, ...flags]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/failed: .*% of the pixels .* and 0.1% is allowed/),
  ]);
  expect(JSON.parse(stdout).command).toContain('--max-picture-change 0.1');
  const { changedPixels, share, maxError, ticks } = JSON.parse(stdout).comparison.picture;
  expect([share > 0.2, share, maxError > 200, ticks]).toEqual([
    true,
    changedPixels / (160 * 90),
    true,
    [2, 4],
  ]);
  await page.goto(pathToFileURL(html).href);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^The picture changed/);
  for (const name of [/Side A/, /Side B/, /difference/])
    await expect(page.getByAltText(name)).toHaveJSProperty('naturalWidth', 160);
  await expectAccessible(page);
});

test('culling in Horde changes the sprites and not the picture', async () => {
  const flags = '--vs cull=0 --frames 2 --rounds 1 --size 640x360 --max-picture-change 0 --format json';
  const { status, stdout } = await profile([
    'game=horde&solid=0&drawBack=0&enemies=30000&layout=pile',
    ...flags.split(' '),
  ]);
  const report = JSON.parse(stdout);
  const [culled, all] = [report, report.comparison.b].map(
    ({ passes }) => passes.find(({ name }) => name === 'blobs').sprites,
  );
  expect([status, report.comparison.picture.changedPixels, culled < all]).toEqual([0, 0, true]);
});

test('a bot’s last seconds are found, and every round draws the same ticks up to the end', async () => {
  const scene = 'game=horde&seed=last&enemies=3000&layout=pile&player.damage=1&player.speed=20';
  const flags = ['stress', '--scene', scene, '--seeds', '1', '--format', 'json'];
  const [death] = JSON.parse(execFileSync(process.execPath, [CLI, ...flags], { stdio: 'pipe' })).runs;
  const { stdout } = await profile([
    scene,
    ...'--from -0:03 --frames all --every 60 --rounds 2 --format json'.split(' '),
  ]);
  // A run of Horde goes on for four seconds after the death.
  const tick = death.tick + 240;
  expect(JSON.parse(stdout)).toMatchObject({
    timeline: { ticks: [tick - 120, tick - 60, tick] },
    notes: [],
  });
});

test('a scale measures every value by one method', async () => {
  const flags = [
    '--scale',
    'size=160x90,320x180',
    '--frames',
    '2',
    '--rounds',
    '2',
    '--budget',
    '0.001',
    '--format',
    'json',
  ];
  const { status, stdout } = await profile(flags);
  const { points, passes } = JSON.parse(stdout).scaling;
  expect([status, points.map(({ value, canvas }) => [value, canvas.width])]).toEqual([
    0,
    [
      ['160x90', 160],
      ['320x180', 320],
    ],
  ]);
  expect(new Set(points.flatMap((point) => point.passes.map(({ method }) => method))).size).toBe(1);
  expect(passes.find(({ name }) => name === 'rooms').per).toBe('pixel');
});

test('a shader’s error is reported at its file and line', async () => {
  const lines = readFileSync(join(ROOT, 'shaders/crypt/room.frag'), 'utf8').split('\n');
  const line = lines.findIndex((text) => text.includes('lightStone(colour, vPosition)')) + 1;
  const broken = alteredBuild(test.info().outputPath('dist'), editShaders, [
    'vPosition),onRoom',
    'vPosition),offRoom',
  ]);
  expect(await profile(['--against', broken])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`shaders/crypt/room.frag:${line}: 'offRoom' : undeclared identifier`),
  });
});

test('a pixel ratio for a game of fixed pixels is refused by name', async () => {
  expect(await profile(['game=bit', '--vs', 'pixelRatio=0.5'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"pixelRatio" cannot change Bit, which always draws 352x208 pixels.'),
  });
});

/** The second side that opens in this page loses its context, as when the GPU process dies. */
function loseContextInRoundTwo() {
  top.opened = (top.opened ?? 0) + 1;
  const { clear } = WebGL2RenderingContext.prototype;
  if (top.opened === 2)
    WebGL2RenderingContext.prototype.clear = function (mask) {
      clear.call(this, mask);
      this.getExtension('WEBGL_lose_context')?.loseContext();
    };
}

test('a gate exits with 1 when the GPU is lost in round 2, and the first round is still reported', async () => {
  const failing = alteredBuild(test.info().outputPath('dist'), loseContextInRoundTwo);
  const { status, stdout, stderr } = await profile([
    '--against',
    failing,
    '--frames',
    '2',
    '--max-slowdown',
    '5',
    '--format',
    'json',
  ]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(
      /Round 2 failed. The GPU’s context was lost.*\nerror: --max-slowdown cannot be judged/,
    ),
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ rounds: 1, complete: false });
});

test('a browser that does not start is passed over for the next', async () => {
  test.skip(IS_WINDOWS, 'The broken browser is a shell script.');
  const folder = test.info().outputPath('bin');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'chromium'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  symlinkSync(findLightBrowser(), join(folder, 'chromium-browser'));
  const env = { ...process.env, CHROMIUM_PATH: '', PATH: folder + delimiter + process.env.PATH };
  const { status, stdout } = await startProfile([...SMALL.slice(0, 4), '--frames', '1', '--rounds', '1'], env)
    .ended;
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^A frame takes/)]);
});

function processTable() {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n');
  return lines
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([id, parent, , ...words]) => ({
      id: Number(id),
      parent: Number(parent),
      command: words.join(' '),
    }));
}

/** The processes that the command has started, and the processes that they have started. */
function descendantsOf(id, table = processTable()) {
  return table.filter(({ parent }) => parent === id).flatMap((row) => [row, ...descendantsOf(row.id, table)]);
}

async function expectGone(processes) {
  expect(processes.length).toBeGreaterThan(3);
  await expect
    .poll(() => processTable().filter(({ id }) => processes.some((row) => row.id === id)))
    .toEqual([]);
}

test('a crashed tab keeps the finished rounds', async () => {
  test.skip(IS_WINDOWS, 'The processes are found with ps.');
  const { child, printed, ended } = startProfile([
    ...SMALL,
    '--frames',
    '20',
    '--rounds',
    '50',
    '--format',
    'json',
  ]);
  await printed(/round ([2-9]|\d\d) of/);
  const processes = descendantsOf(child.pid);
  for (const { id, command } of processes)
    if (command.includes('--type=renderer')) process.kill(id, 'SIGKILL');
  const { rounds, notes } = JSON.parse((await ended).stdout);
  expect(notes).toEqual([`Round ${rounds + 1} failed. The browser was closed, or crashed.`]);
  await expectGone(processes);
});

test('SIGKILL leaves no browser and no temporary folder', async () => {
  test.skip(IS_WINDOWS, 'The processes are found with ps.');
  const temporary = scratchFolder();
  const { child, printed } = startProfile([...SMALL, '--frames', '10000'], {
    ...process.env,
    TMPDIR: temporary,
  });
  await printed(/Preparing/);
  const processes = descendantsOf(child.pid);
  expect(readdirSync(temporary)).toHaveLength(1);
  child.kill('SIGKILL');
  await expectGone(processes);
  expect(readdirSync(temporary)).toEqual([]);
  rmSync(temporary, { recursive: true });
});

for (const [signal, exitCode] of Object.entries({ SIGINT: 130, SIGTERM: 143, SIGHUP: 129 }))
  test(`${signal} reports what had been measured, and leaves no browser running`, async () => {
    test.skip(IS_WINDOWS, 'Windows cannot send a process a signal that it can handle.');
    const trace = test.info().outputPath('trace.json');
    const { child, printed, ended } = startProfile([
      ...SMALL,
      '--frames',
      '10000',
      '--format',
      'json',
      '--trace',
      trace,
    ]);
    await printed(/Measuring/);
    const processes = descendantsOf(child.pid);
    child.kill(signal);
    const { status, stdout } = await ended;
    const { frames, tick, notes } = JSON.parse(stdout);
    expect({ status, tick, notes }).toEqual({
      status: exitCode,
      tick: frames,
      notes: [expect.stringMatching(/^Stopped after/)],
    });
    expect(JSON.parse(readFileSync(trace, 'utf8')).traceEvents.length).toBeGreaterThan(frames);
    await expectGone(processes);
  });

test('a report that cannot be written loses neither the trace nor stdout', async () => {
  test.skip(IS_WINDOWS, 'The browser is started by a shell script.');
  const [folder, trace] = ['reports', 'trace.json'].map((name) => test.info().outputPath(name));
  mkdirSync(folder);
  const flags = ['--frames', '2', '--rounds', '1', '--format', 'json', '--trace', trace];
  // The browser starts after the paths have been checked, and this script then puts a folder in the report's place.
  const html = join(folder, 'report.html');
  const browser = test.info().outputPath('chromium');
  writeFileSync(browser, `#!/bin/sh\nmkdir -p '${html}'\nexec '${findLightBrowser()}' "$@"\n`, {
    mode: 0o755,
  });
  const { status, stdout, stderr } = await profile([...flags, '--html', html, '--browser', browser]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/error: .*report.html" could not be written/)]);
  expect([JSON.parse(stdout).frames, JSON.parse(readFileSync(trace, 'utf8'))]).toEqual([
    2,
    expect.objectContaining({ traceEvents: expect.any(Array) }),
  ]);
});
