/** What a stage has drawn, and on what, for a report. */

import type { Stage } from '../../app/stage.ts';
import type { Layers } from '../../engine/render/layer.ts';
import { isSoftware } from '../../engine/render/software.ts';
import type { World } from '../../engine/sim/rules.ts';
import type { RunInfo } from './pure/report.ts';

/** It hashes the world, which in a very large swarm is too slow for every frame. */
export function runInfoOf<W extends World, Action, L extends Layers>(
  stage: Stage<W, Action, L>,
): Omit<RunInfo, 'scene'> {
  const { game, tick, hash } = stage.inspect();
  const { renderer, surface } = stage.display;
  const { name } = renderer;
  const { width, height } = surface.canvas;
  return {
    game,
    browser: navigator.userAgent,
    renderer: name,
    softwareRendering: isSoftware(name),
    canvas: { width, height },
    tick,
    hash,
  };
}
