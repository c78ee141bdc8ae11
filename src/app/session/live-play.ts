/** The mode in which a person plays. Commands come from the input devices, and each command is recorded. */

import type { TemplateResult } from 'lit-html';
import { createNanoEvents } from 'nanoevents';
import type { KeyPress } from '../../engine/input/keyboard.ts';
import { PlayerSource } from '../../engine/input/player-source.ts';
import type { Layers } from '../../engine/render/layer.ts';
import type { Command } from '../../engine/sim/command.ts';
import type { World } from '../../engine/sim/rules.ts';
import type { RunContext } from '../context.ts';
import type { Controls } from '../game.ts';
import type { Shortcut } from '../shortcuts.ts';
import { appText } from '../text/app-text.ts';
import { type ReplayFile, saveReplay } from '../ui/file-transfer.ts';
import { pauseButton } from '../ui/pause-button.ts';
import type { LiveRun } from './live-run.ts';
import type { MenuState } from './menu-state.ts';
import type { Mode, SessionParts } from './mode.ts';

export class LivePlay<W extends World, Action, L extends Layers> implements Mode<Action> {
  readonly events = createNanoEvents<{ restart(seed?: string): void; change(): void }>();
  readonly speed = 1;
  readonly problem = null;
  readonly isBarLive = false;

  readonly #parts: SessionParts<W, Action, L>;
  readonly #run: LiveRun<W, Action>;
  readonly #menu: MenuState;
  #controls: Controls<W, Action> = {};
  #isStopped = false;
  #awaitsFirstMove: boolean;

  constructor(parts: SessionParts<W, Action, L>, run: LiveRun<W, Action>, menu: MenuState) {
    this.#parts = parts;
    this.#run = run;
    this.#menu = menu;
    this.#awaitsFirstMove = parts.game.waitsForFirstMove && !run.hasBegun;
  }

  get isPaused(): boolean {
    return this.#menu.isOpen || this.#awaitsFirstMove;
  }

  get replayFile(): ReplayFile {
    return this.#run;
  }

  start(): void {
    const { game, stage } = this.#parts;
    const { world, number } = this.#run;
    const player = new PlayerSource<W, Action>(stage.devices);
    const view = game.createView(world, () => appText().run(number));
    this.#controls = view.createControls?.(this.#createContext(player)) ?? {};
    stage.show(world, player.connect(this.#controls), view, this.#controls);
  }

  stop(): void {
    this.#isStopped = true;
    this.#run.save();
  }

  stepped(command: Command<Action>): void {
    const { game } = this.#parts;
    const run = this.#run;
    run.record(command);
    // A script can step a run that is still waiting for its first move.
    if (this.#awaitsFirstMove) this.begin();
    // Otherwise a player who leaves during the ending would be offered a run that is already lost.
    if (!run.isClosed && game.rules.isEnding(run.world) && !game.storesResultWhenOver) run.end();
  }

  frame(): void {
    this.#run.saveIfDue();
    if (!this.#awaitsFirstMove || this.#menu.isOpen) return;
    const { moveX, moveY } = this.#parts.stage.devices.read();
    if (moveX !== 0 || moveY !== 0) this.begin();
  }

  begin(): void {
    this.#awaitsFirstMove = false;
    this.events.emit('change');
  }

  key(press: KeyPress): void {
    if (this.#menu.isOpen || press.event.repeat || !this.#controls.pressed?.(this.#run.world, press)) return;
    press.event.preventDefault();
    this.#parts.stage.loop.updateUi();
  }

  shortcut(shortcut: Shortcut): void {
    if (this.#menu.isOpen) this.#menu.back();
    else if (shortcut !== 'back') this.#menu.open();
  }

  /** A world that waits for a choice needs no pause. */
  interrupt(): void {
    this.#run.save();
    if (!this.#menu.isOpen && !this.#parts.game.rules.isWaiting(this.#run.world)) this.#menu.open();
  }

  bar(): TemplateResult {
    return pauseButton(() => this.shortcut('pause'));
  }

  #createContext(player: PlayerSource<W, Action>): RunContext<Action> {
    const { stage, messages } = this.#parts;
    const run = this.#run;
    return {
      act: (action) => {
        if (this.#isStopped) return;
        player.queue(action);
        // The action waits while the menu is open. Otherwise the game's next dialog would cover the menu.
        if (!this.#menu.isOpen) stage.loop.answerChoice();
      },
      restart: (seed) => this.events.emit('restart', seed),
      openMenu: (page) => this.#menu.open(page),
      pointer: () => stage.devices.pointer,
      bests: () => run.bests,
      unlock: (names) => run.unlock(names),
      history: () => run.history,
      replayText: () => run.replayText,
      saveReplay: () => saveReplay(run, messages),
      drawnCanvas() {
        stage.loop.draw();
        return stage.display.surface.canvas;
      },
    };
  }
}
