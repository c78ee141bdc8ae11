// The checks that every engine runs. Each is given a page on an origin of its own, and resolves to the hash
// that it reached.

import assert from 'node:assert/strict';
import * as library from '../../dist-lib/swarm.js';
import { startProfile } from '../support/profile-command.js';
import { REPLAYS, SAVED_RUNS } from './fixtures.js';
import { GAMES } from './games.js';
import { expectPicture, expectSamePicture } from './pixels.js';
import { hashInNode } from './verify.js';
import { waitFor } from './wait.js';

const SEED = 'engines';
const LAB_SCENES = {
  crowding: { enemies: 20_000, layout: 'spread', crowding: 1 },
  // The pile is too small for its enemies, so some enemies escape while the others push each other.
  solid: { enemies: 4000, layout: 'pile', solid: 1 },
};
const TIMEDEMO = {
  scene: 'enemies=3000&layout=pile',
  frames: 5,
  rounds: 1,
  size: '320x180',
  method: 'ablation',
};
const LAB_TICKS = 120;
const REAL_TIME_TICKS = 10;
/** Ticks are advanced in batches, so that each call to the page stays far below the driver's time limit. */
const REPLAY_TICKS_PER_CALL = 5000;

export const CHECKS = [
  ...Object.keys(GAMES).map((game) => ({
    id: game,
    title: `${game} is played, draws, is saved, reopens, goes on and verifies in Node`,
    run: (page, context) => playAndReopen(page, context, game),
  })),
  ...REPLAYS.map(({ name, value }) => ({
    id: name,
    title: `${name} ends on its hash`,
    run: (page) => watchReplay(page, value),
  })),
  ...SAVED_RUNS.map(({ name, value }) => ({
    id: name,
    title: `the saved run in ${name} opens at its hash`,
    run: (page) => openSavedRun(page, value),
  })),
  ...Object.entries(LAB_SCENES).map(([name, scene]) => ({
    id: `lab-${name}`,
    title: `a lab scene with ${name} has one hash in every engine, on both kernels`,
    run: (page, context) => runLabScene(page, context, scene),
  })),
  {
    id: 'library',
    title: 'the library reaches the same hash as in Node, with SIMD',
    run: runLibrary,
  },
  {
    id: 'timedemo',
    title: 'a timedemo times passes by ablation, and counts the same sprites',
    run: runTimedemo,
  },
  {
    id: 'device',
    title: 'as the device of profile --device, it compares two sides and their pictures',
    run: playAsDevice,
  },
];

async function playAndReopen(page, { firstOf, keepPicture }, game) {
  const { begin, play, channelTolerance } = GAMES[game];
  await page.open({ game, seed: SEED });
  await begin(page);
  await play(page);
  const left = await page.inspect();
  expectSameHash(left.hash, firstOf('hash', left.hash));

  const canvas = await page.screenshotOfCanvas();
  keepPicture('canvas', canvas);
  keepPicture('playing', await page.screenshot());
  expectPicture(canvas);
  const reference = firstOf('canvas', canvas);
  expectSamePicture(canvas, reference.value, reference.engine, channelTolerance);

  await page.press('Escape');
  await waitFor('the run to be saved', async () =>
    (await page.storedValues()).some(({ replay }) => replay?.end?.hash === left.hash),
  );
  await page.closeTab();
  await page.open({ game });
  await expectOffer(page, left);
  keepPicture('offer', await page.screenshot());
  await page.pressButton('Continue', 'Space');
  await page.waitForNoDialog();
  await play(page);
  const continued = await page.inspect();
  expectSameHash(continued.hash, firstOf('continued hash', continued.hash));

  await runInRealTime(page, continued.tick + REAL_TIME_TICKS);
  const { hash } = await page.inspect();
  await page.press('Escape');
  await page.clickButton('Replays and data');
  // Node plays from the first tick with no break, so this also shows that reopening changed nothing.
  assert.equal(hashInNode(await page.download('Download replay')), hash, 'Node ends the replay elsewhere.');
  return continued.hash;
}

/** Leaves the page paused, with no menu. A stall opens the pause menu, and `resume` closes it. */
function runInRealTime(page, lastTick) {
  return page.waitFor(
    'time to run by itself',
    (wanted) => {
      cryptShuffle.resume();
      if (cryptShuffle.inspect().tick < wanted) return false;
      cryptShuffle.pause();
      return true;
    },
    lastTick,
  );
}

async function watchReplay(page, replay) {
  await page.open({ game: replay.game });
  await page.dropFile(JSON.stringify(replay));
  await page.waitFor('the replay to open', () => Boolean(document.querySelector('.replay-bar')));
  let state = await page.inspect();
  for (let lastTick = -1; state.tick > lastTick; state = await page.advance(REPLAY_TICKS_PER_CALL))
    lastTick = state.tick;
  assert.deepEqual({ tick: state.tick, hash: state.hash }, replay.end);
  return state.hash;
}

async function openSavedRun(page, saved) {
  const { game, end } = saved.replay;
  await page.preload({ [`run/${game}/fixture`]: saved });
  await page.open({ game });
  await expectOffer(page, end);
  return end.hash;
}

async function runLabScene(page, { firstOf }, scene) {
  const hashWith = async (parameters) => {
    await page.open({ game: 'lab', seed: SEED, paused: 1, ...scene, ...parameters });
    assert.equal(await page.evaluate(() => 'WebAssembly' in window), !parameters.withoutWebAssembly);
    const { tick, hash, counts } = await page.advance(LAB_TICKS);
    assert.equal(tick, LAB_TICKS);
    assert(counts.enemies > scene.enemies / 2, `The scene has only ${counts.enemies} enemies.`);
    return hash;
  };
  const hash = await hashWith({});
  assert.equal(await hashWith({ withoutWebAssembly: 1 }), hash, 'The scalar kernel gave another hash.');
  expectSameHash(hash, firstOf('hash', hash));
  return hash;
}

async function runTimedemo(page, { firstOf }) {
  await page.open({ game: 'lab', enemies: 0, paused: 1 });
  await page.evaluate((options) => {
    cryptShuffle.timedemo(options).then(
      (report) => (window.outcome = { report }),
      (error) => (window.outcome = { error: String(error) }),
    );
  }, TIMEDEMO);
  await page.waitFor('the timedemo to end', () => Boolean(window.outcome));
  const { report, error } = await page.evaluate(() => window.outcome);
  assert.equal(error, undefined);
  assert.equal(report.passes.length, 6);
  assert(report.passes.reduce((sum, { gpuMs }) => sum + gpuMs, 0) > 0, 'The passes took no time.');
  assert(report.passes.every(({ method, samples }) => method === 'ablation' && samples > 0));
  const sprites = Object.fromEntries(report.passes.map((pass) => [pass.name, pass.sprites]));
  assert.deepEqual(sprites, firstOf('sprites', sprites).value);
  expectSameHash(report.hash, firstOf('hash', report.hash));
  return report.hash;
}

async function playAsDevice(page, { firstOf }) {
  const flags = '--vs cull=0 --frames 4 --rounds 2 --size 320x180 --device --format json'.split(' ');
  const { child, link, ended } = startProfile([TIMEDEMO.scene, ...flags]);
  try {
    await page.openElsewhere(await link());
    await page.waitFor('the device to finish', () =>
      /Done|Not measured/.test(document.querySelector('h1')?.textContent),
    );
    const { status, stdout, stderr } = await ended;
    assert.equal(status, 0, stderr);
    const { browser, rounds, hash, comparison } = JSON.parse(stdout);
    assert.equal(browser, await page.evaluate(() => navigator.userAgent));
    assert.deepEqual([rounds, comparison.picture.changedPixels, comparison.b.hash], [2, 0, hash]);
    expectSameHash(hash, firstOf('hash', hash));
    await page.openBlank();
    return hash;
  } finally {
    child.kill();
  }
}

/** A slow database makes the offer come after the game has started. */
async function expectOffer(page, { tick, hash }) {
  await page.waitForDialog('A run awaits');
  // A run that has no snapshot is offered while its replay is still being played.
  await waitFor('the run to open', async () => (await page.inspect()).tick === tick);
  const offered = await page.inspect();
  assert.deepEqual({ tick: offered.tick, hash: offered.hash }, { tick, hash });
}

function expectSameHash(hash, { engine, value }) {
  assert.equal(hash, value, `The hash is ${hash}, and in ${engine} it is ${value}.`);
}

/** This function is also sent to the page as text, so it may use only its argument. */
function playLibrary({ hashOf, move, PUSH_COLUMNS, push, restoreSwarm, Swarm, snapshotOf }) {
  let swarm = new Swarm(PUSH_COLUMNS);
  for (let born = 0; born < 3000; born++)
    swarm.add((born * 37) % 900, (born * 53) % 700, 5 + (born % 9), born % 3);
  for (const separation of ['solid', 'fluid', 'none']) {
    for (let tick = 0; tick < 40; tick++) {
      move(
        swarm,
        [
          { x: tick * 30, y: 0, radius: 13 },
          { x: 0, y: 700 },
        ],
        separation,
      );
      for (const row of swarm.inCircle(450, 350, 60)) push(swarm, row, 9, -4);
    }
    swarm = restoreSwarm(snapshotOf(swarm), PUSH_COLUMNS);
  }
  return { hash: hashOf(swarm), usesSimd: swarm.usesSimd };
}

async function runLibrary(page) {
  await page.openBlank();
  await page.evaluate((play) => {
    const textContent = `import * as library from './swarm.js'; window.played = (${play})(library);`;
    document.head.append(Object.assign(document.createElement('script'), { type: 'module', textContent }));
  }, String(playLibrary));
  await page.waitFor('the library to finish', () => Boolean(window.played));
  const { hash } = playLibrary(library);
  assert.deepEqual(await page.evaluate(() => window.played), { hash, usesSimd: true });
  return hash;
}
