/** Opens a game as the page does, but paused, and exposes `window.world` and `window.stage`. */

import { ServiceWorkerClient } from '../../../src/app/offline/service-worker-client.ts';
import { openGame } from '../../../src/app/open-game.ts';

/**
 * `window.world` follows the present run. `window.autopilot`, once set, can replace each of the player's
 * commands.
 */
export async function openStaged(createGame, { seed, isTranslated = false, create = undefined }) {
  const createStaged = (page) => {
    const game = createGame(page);
    return {
      ...game,
      rules: {
        ...game.rules,
        create: (...given) => (window.world = (create ?? game.rules.create)(...given)),
      },
      createView: (...given) => withAutopilot(game.createView(...given)),
    };
  };
  const root = document.getElementById('stage');
  const stage = await openGame(createStaged, {
    root,
    seed,
    isTranslated,
    links: [],
    serviceWorker: new ServiceWorkerClient(),
    loadProfiler: () => Promise.reject(new Error('The harness has no profiler.')),
  });
  window.stage = stage;
  window.cryptShuffle.pause();
}

function withAutopilot(view) {
  const createControls = view.createControls.bind(view);
  view.createControls = (run) => {
    const controls = createControls(run);
    const fromInput = controls.command?.bind(controls);
    controls.command = (world, ...input) => window.autopilot?.(world) ?? fromInput?.(world, ...input);
    return controls;
  };
  return view;
}
