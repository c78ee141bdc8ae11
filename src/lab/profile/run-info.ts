/** Describes what a stage has drawn and the device that drew it, for a report. */

import buildName from 'virtual:build-name';
import * as v from 'valibot';
import type { Stage } from '../../app/stage.ts';
import type { Layers } from '../../engine/render/layer.ts';
import { isSoftware } from '../../engine/render/software.ts';
import { versionOf, type World } from '../../engine/sim/rules.ts';
import type { RunInfo } from './pure/report.ts';

/** The lab and Horde play scenes, whose rules have a version of their own beside the game's. */
const SCENE_WORLD = v.object({ scene: v.object({ rules: v.number() }) });

/** This hashes the world, which is too slow to do in every frame of a very large swarm. */
export function runInfoOf<W extends World, Action, L extends Layers>(
  stage: Stage<W, Action, L>,
): Omit<RunInfo, 'scene'> {
  const { game, tick, hash } = stage.inspect();
  const { renderer, surface } = stage.display;
  const { world } = stage.loop;
  const { name } = renderer;
  const { width, height } = surface.canvas;
  return {
    game,
    build: buildName,
    rules: versionOf(world ?? {}),
    sceneRules: v.is(SCENE_WORLD, world) ? world.scene.rules : null,
    browser: navigator.userAgent,
    renderer: name,
    softwareRendering: isSoftware(name),
    canvas: { width, height },
    tick,
    hash,
  };
}
