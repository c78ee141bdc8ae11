// Carries out a plan and returns the raw results.

import { cpus } from 'node:os';
import { firstLoadBytes } from '../support/first-load.js';
import { openBrowser, servePage } from './stage.js';
import { measureStress } from './stress.js';

const REPORT_VERSION = 1;

export async function measure(plan, onProgress) {
  const results = {
    version: REPORT_VERSION,
    date: new Date().toISOString(),
    machine: `${cpus()[0].model}, ${cpus().length} cores`,
    browser: '',
    solids: [],
    solidCrowds: [],
    ticks: [],
    litter: [],
    library: [],
    queries: [],
    random: [],
    frames: [],
    packZooms: [],
    allocation: [],
    longRun: null,
    bots: null,
    horde: null,
    stress: null,
    notes: [],
    firstLoadBytes: await firstLoadBytes(),
  };
  const total =
    plan.solids.length +
    plan.solidCrowds.length +
    plan.ticks.length +
    plan.litter.length +
    plan.library.length +
    plan.queries.length +
    plan.random.length +
    plan.packZooms.length +
    plan.allocation.length +
    Math.sign(plan.longRunMinutes) +
    Number(plan.bots) +
    Number(plan.horde) +
    Number(plan.stress) +
    plan.frames.length * plan.renderers.length;
  let started = 0;
  const announce = (what) => onProgress(`[${++started}/${total}] ${what}`);

  if (plan.stress) {
    announce('the stress command');
    results.stress = await measureStress();
  }

  const site = await servePage();
  try {
    for (const renderer of plan.renderers) {
      const stage = await openBrowser(site.url, renderer);
      const measureEach = async (jobs, method, label, into) => {
        for (const job of jobs) {
          announce(`${label}: ${job.scene}, ${job.enemies.toLocaleString('en')}`);
          into.push(
            await stage.inNewPage((page) =>
              page.evaluate(([name, given]) => benchmark[name](given), [method, job]),
            ),
          );
        }
      };
      try {
        results.browser = `Chromium ${stage.browser.version()}`;
        if (renderer === plan.renderers[0]) {
          await measureEach(plan.solids, 'measureSolids', 'ticks', results.solids);
          await measureEach(plan.solidCrowds, 'measureSolidCrowd', 'ticks', results.solidCrowds);
          await measureEach(plan.ticks, 'measureTicks', 'ticks', results.ticks);
          await measureEach(plan.litter, 'measureLitter', 'ticks', results.litter);
          await measureEach(plan.library, 'measureLibrary', 'ticks', results.library);
          await measureEach(plan.queries, 'measureQueries', 'ticks', results.queries);
          await measureEach(plan.random, 'measureRandomScene', 'ticks', results.random);
          await measureEach(plan.packZooms, 'measurePackZooms', 'zooms', results.packZooms);
          await measureEach(plan.allocation, 'measureAllocation', 'allocation', results.allocation);
          if (plan.bots) {
            announce('the bots');
            results.bots = await stage.inNewPage((page) => page.evaluate(() => benchmark.measureBots()));
          }
          if (plan.horde) {
            announce("Horde's last minute");
            results.horde = await stage.inNewPage((page) => page.evaluate(() => benchmark.measureHorde()));
          }
          if (plan.longRunMinutes > 0) {
            announce(`a run of ${plan.longRunMinutes} minutes`);
            results.longRun = await stage.inNewPage((page) =>
              watchLongRun(stage.browser, page, plan.longRunMinutes),
            );
          }
        }
        const name = await stage.inNewPage((page) => page.evaluate(() => benchmark.rendererName()));
        if (name === null) results.notes.push(`No frames on "${renderer}": it offers no WebGL2.`);
        else if (results.frames.some((row) => row.renderer === name))
          results.notes.push(`No frames on "${renderer}": it is ${name} again.`);
        else await measureEach(plan.frames, 'measureFrames', `frames on ${renderer}`, results.frames);
      } finally {
        await stage.browser.close();
      }
    }
  } finally {
    site.close();
  }
  return results;
}

/** The collector's pauses come from the browser's own trace. */
async function watchLongRun(browser, page, minutes) {
  // While the page starts, compilers take both cores, and a pause of any kind is stretched by waiting for
  // one.
  await page.evaluate(() => benchmark.playLongRun({ minutes: 3 }));
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  const run = await page.evaluate((given) => benchmark.playLongRun(given), { minutes });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const pauses = traceEvents.filter(({ name }) => name === 'MinorGC' || name === 'MajorGC');
  if (pauses.length === 0) throw new Error('The trace holds no collection, so it cannot be of the run.');
  const longestMs = (clock) => Math.max(...pauses.map((pause) => pause[clock] ?? 0)) / 1000;
  return {
    ...run,
    collections: pauses.length,
    longestPauseMs: longestMs('dur'),
    longestOnCpuMs: longestMs('tdur'),
  };
}
