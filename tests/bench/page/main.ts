/** What the benchmark's runner calls in the page. */

import { Renderer } from '../../../src/engine/render/renderer.ts';
import { measureBots } from './bots.ts';
import { measureFrames } from './frames.ts';
import { measureHorde } from './horde.ts';
import { measureLibrary } from './library.ts';
import { measureLitter } from './litter.ts';
import { measureAllocation, playLongRun } from './memory.ts';
import { measurePackZooms } from './pack-zooms.ts';
import { measureQueries } from './queries.ts';
import { measureRandomScene } from './random.ts';
import { measureSolidCrowd } from './solid-crowds.ts';
import { measureSolids } from './solids.ts';
import { measureTicks } from './ticks.ts';

function rendererName() {
  const canvas = document.createElement('canvas');
  return canvas.getContext('webgl2') ? new Renderer(canvas, {}).name : null;
}

window.benchmark = {
  rendererName,
  measureSolids,
  measureSolidCrowd,
  measureTicks,
  measureLitter,
  measureLibrary,
  measureQueries,
  measureRandomScene,
  measureFrames,
  measurePackZooms,
  measureBots,
  measureHorde,
  measureAllocation,
  playLongRun,
};
