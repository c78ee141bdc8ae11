/** The profiler in a game's page. This module is loaded only when the profiler is asked for. */

import type { GameProfiler, ProfiledPage } from '../../app/profiler-loader.ts';
import { decodeAnyReplay } from '../../engine/replay/replay.ts';
import { PageProfiler } from './page-profiler.ts';
import { scriptApiOf } from './script-api.ts';
import { firstTickOf } from './timedemo/scene-query.ts';
import { ProfilerOverlay } from './view/overlay.ts';

export function createGameProfiler({
  root,
  stage,
  replayFile,
  setSuspended,
  close,
}: ProfiledPage): GameProfiler {
  const profiler = new PageProfiler(stage, {
    setSuspended,
    scene(stretch) {
      const { game, tick } = stage.inspect();
      const { surface } = stage.display;
      const size = { width: surface.canvas.width, height: surface.canvas.height };
      // Before the first tick there is nothing to draw again, so the game's bot plays.
      if (tick === 0) return { scene: `game=${game}`, size };
      const { replayFileName: name, replayText: text } = replayFile();
      const firstTick = firstTickOf(decodeAnyReplay(JSON.parse(text)).scene ?? '');
      return { replay: { name, text }, from: Math.max(0, tick - firstTick - (stretch?.ticks ?? tick)), size };
    },
  });
  const overlay = new ProfilerOverlay(root, profiler, close);
  return { ...scriptApiOf(profiler), setVisible: (isVisible) => overlay.setVisible(isVisible) };
}
