/** What the benchmark's runner calls in the page. */

import { measureFrames } from './frames.ts';
import { measureAllocation, playLongRun } from './memory.ts';
import { measureTicks } from './ticks.ts';

window.benchmark = { measureTicks, measureFrames, measureAllocation, playLongRun };
