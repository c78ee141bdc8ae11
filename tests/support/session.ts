/** A session with the real loop, saves and store, and with stand-ins for the canvas and the devices. */

import { createNanoEvents } from 'nanoevents';
import { expect, vi } from 'vitest';
import { defineGame } from '../../src/app/game.ts';
import { Messages } from '../../src/app/messages.ts';
import { Session } from '../../src/app/session/session.ts';
import { exportBackup } from '../../src/app/storage/backup.ts';
import { GameSaves } from '../../src/app/storage/game-saves.ts';
import { Store } from '../../src/app/storage/store.ts';
import { Loop } from '../../src/engine/loop/loop.ts';
import { CRYPT_RULES } from '../../src/games/crypt/rules/index.ts';

// As on plain HTTP, there are no Web Locks.
vi.stubGlobal('navigator', {});

/** A store that is never loaded, and so keeps everything in memory. */
export function memoryStore() {
  return new Store();
}

/** The bytes of the export, which is one file. */
export async function exported(store) {
  const files = exportBackup(store);
  expect(files).toHaveLength(1);
  return Buffer.from(await files[0].arrayBuffer());
}

export function blankPresenter(overrides = {}) {
  return {
    react() {},
    draw() {},
    updateUi() {},
    canDraw: () => true,
    animatesWhileWaiting: () => false,
    ...overrides,
  };
}

/**
 * `input` is what the devices hold. `shown` has the present view's label, and its run if a person plays it.
 */
export async function openSession({
  store = memoryStore(),
  seed = undefined,
  rules = CRYPT_RULES,
  game = {},
  controls = {},
  start = {},
} = {}) {
  const loop = new Loop(rules);
  const input = { moveX: 0, moveY: 0 };
  const shown = { label: '', run: null };
  const stage = {
    loop,
    shortcuts: createNanoEvents(),
    devices: { read: () => input },
    show: (world, source) => loop.start({ world, source, presenter: blankPresenter() }),
  };
  const createView = (_, label) => {
    Object.assign(shown, { label: label(), run: null });
    return { createControls: (run) => Object.assign(shown, { run }) && controls };
  };
  const saves = new GameSaves(store, rules);
  const messages = new Messages(() => {});
  const passOnReplay = vi.fn(async (id) => id === 'bit');
  const session = new Session(
    { game: defineGame({ ...game, rules, createView }), stage, saves, messages, passOnReplay },
    seed,
  );
  await session.start(start);
  const press = (shortcut) => stage.shortcuts.emit('shortcut', shortcut);
  return { session, loop, input, shown, saves, store, messages, press, passOnReplay };
}
