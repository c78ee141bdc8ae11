/** Describes what a stage has drawn and the device that drew it, for a report. */

import buildName from 'virtual:build-name';
import type { Stage } from '../../app/stage.ts';
import type { Layers } from '../../engine/render/layer.ts';
import { isSoftware } from '../../engine/render/software.ts';
import { versionOf, type World } from '../../engine/sim/rules.ts';
import type { RunInfo } from './pure/report.ts';

/** This hashes the world, which is too slow to do in every frame of a very large swarm. */
export function runInfoOf<W extends World, Action, L extends Layers>(
  stage: Stage<W, Action, L>,
): Omit<RunInfo, 'scene'> {
  const { game, tick, hash } = stage.inspect();
  const { renderer, surface } = stage.display;
  const { name } = renderer;
  const { width, height } = surface.canvas;
  return {
    game,
    build: buildName,
    rules: versionOf(stage.loop.world ?? {}),
    browser: navigator.userAgent,
    renderer: name,
    softwareRendering: isSoftware(name),
    canvas: { width, height },
    tick,
    hash,
  };
}
