/** Times the last minute of the bot's run of Horde, and a save at its peak. */

import { Frame } from '../../../src/engine/render/frame.ts';
import { Renderer } from '../../../src/engine/render/renderer.ts';
import { replayOf } from '../../../src/engine/replay/replay.ts';
import { saveSnapshot } from '../../../src/engine/replay/saved-run.ts';
import { restoreWorld, snapshotText } from '../../../src/engine/replay/snapshot.ts';
import { Recorder } from '../../../src/engine/replay/tape.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { HORDE_RULES } from '../../../src/games/crypt/horde/rules/index.ts';
import { HordeView } from '../../../src/games/crypt/horde/view/view.ts';
import { CRYPT_GRAPHICS } from '../../../src/games/crypt/view/layers.ts';
import { summarise } from '../../../src/lab/statistics/percentiles.ts';
import { SEED, timed, VIEW, yieldToBrowser } from './scene.ts';
import { standing } from './solids.ts';

const MINUTE_TICKS = 3600;
/**
 * Drawing each tick would take ten minutes in software. The number is prime, so that work which is done only
 * every few ticks gets its fair share of the samples.
 */
const TICKS_PER_FRAME = 19;
const bot = HORDE_RULES.createBot(SEED);
const SAVES = 7;
const PAGE = { effectSettings: () => ({ shakes: true, flashes: true, particleShare: 1 }), play() {} };

/** Plays to the death, and returns its tick, the swarm half a minute earlier, and a world from before that. */
function playAhead() {
  const world = HORDE_RULES.create(SEED);
  const snapshots = [];
  const counts = [];
  while (world.phase !== 'gameOver') {
    if (world.tick % MINUTE_TICKS === 0)
      snapshots[world.tick / MINUTE_TICKS] = [snapshotText(world), hashOf(HORDE_RULES, world)];
    HORDE_RULES.step(world, bot(world));
    counts[world.tick] = world.enemies.count;
  }
  const middleCount = counts[world.tick - MINUTE_TICKS / 2];
  return { lastTick: world.tick, middleCount, earlier: restoreWorld(HORDE_RULES, SEED, ...snapshots.at(-2)) };
}

/** The longest that one frame is held up: by a slice, or by handing the result to IndexedDB. */
async function longestSliceOfSave(world) {
  const opening = indexedDB.open('benchmark');
  opening.onupgradeneeded = () => opening.result.createObjectStore('data');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  // As in a live run, the first frame both hashes the world for the replay and copies it for the snapshot.
  const saving = (function* () {
    replayOf(HORDE_RULES, world, new Recorder().tape);
    return yield* saveSnapshot(HORDE_RULES, world, 0);
  })();
  const times = [];
  for (let slice = null; !slice?.done; await yieldToBrowser()) {
    const ms = timed(() => {
      slice = saving.next();
      if (slice.done)
        opening.result.transaction('data', 'readwrite').objectStore('data').put(slice.value, 'run');
    });
    times.push(ms);
  }
  return Math.max(...times);
}

export async function measureHorde() {
  const { lastTick, middleCount, earlier: world } = playAhead();
  const solid = standing(middleCount);
  const renderer = new Renderer(Object.assign(document.createElement('canvas'), VIEW), CRYPT_GRAPHICS.layers);
  const view = new HordeView(world, PAGE, '');
  const frame = new Frame(CRYPT_GRAPHICS);
  Object.assign(frame.camera, { pixelWidth: VIEW.width, pixelHeight: VIEW.height });
  frame.lagTicks = 0.5;

  const samples = [];
  while (world.tick < lastTick) {
    const command = bot(world);
    const tickMs = timed(() => {
      HORDE_RULES.step(world, command);
      view.react(world);
    });
    if (world.tick % TICKS_PER_FRAME !== 0) continue;
    const submitMs = timed(() => {
      frame.clear();
      view.draw(world, frame);
      renderer.submit(frame);
    });
    renderer.finish();
    await yieldToBrowser();
    // The first tick brings the other crowd back into the processor's cache.
    solid.step();
    const solidMs = timed(solid.step);
    // What comes before the last minute is the warm-up.
    if (world.tick > lastTick - MINUTE_TICKS)
      samples.push({
        ms: tickMs + submitMs,
        solidMs,
        enemies: world.enemies.count,
        drawn: frame.sprites.blobs.count,
      });
  }

  const saves = [];
  for (let save = 0; save < SAVES; save++) saves.push(await longestSliceOfSave(world));
  return {
    seconds: lastTick / 60,
    frames: samples.length,
    ms: summarise(samples.map(({ ms }) => ms)),
    solid: { enemies: middleCount, ms: summarise(samples.map(({ solidMs }) => solidMs)) },
    enemies: [samples[0].enemies, samples.at(-1).enemies],
    drawn: summarise(samples.map(({ drawn }) => drawn)).p50,
    saveSliceMs: summarise(saves),
  };
}
