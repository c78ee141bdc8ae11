/** What the benchmark's runner calls in the page. */

import { Renderer } from '../../../src/engine/render/renderer.ts';
import { measureFrames } from './frames.ts';
import { measureHorde } from './horde.ts';
import { measureAllocation, playLongRun } from './memory.ts';
import { measureTicks } from './ticks.ts';

function rendererName() {
  const canvas = document.createElement('canvas');
  return canvas.getContext('webgl2') ? new Renderer(canvas, {}).name : null;
}

window.benchmark = {
  rendererName,
  measureTicks,
  measureFrames,
  measureHorde,
  measureAllocation,
  playLongRun,
};
