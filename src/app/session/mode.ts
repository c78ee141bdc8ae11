/** A mode is what a session has on its stage: either live play or a replay. */

import type { TemplateResult } from 'lit-html';
import type { KeyPress } from '../../engine/input/keyboard.ts';
import type { Layers } from '../../engine/render/layer.ts';
import type { Command } from '../../engine/sim/command.ts';
import type { World } from '../../engine/sim/rules.ts';
import type { Game } from '../game.ts';
import type { Messages } from '../messages.ts';
import type { Shortcut } from '../shortcuts.ts';
import type { Stage } from '../stage.ts';
import type { GameSaves } from '../storage/game-saves.ts';
import type { ReplayFile } from '../ui/file-transfer.ts';

export interface SessionParts<W extends World, Action, L extends Layers> {
  readonly game: Game<W, Action, L>;
  readonly stage: Stage<W, Action, L>;
  readonly saves: GameSaves<W, Action>;
  readonly messages: Messages;
  /** Opens another game's replay in that game's page. Resolves to false if there is no such game. */
  passOnReplay(gameId: string, text: string): Promise<boolean>;
}

export interface Mode<Action> {
  readonly isPaused: boolean;
  /** Game seconds for each real second. */
  readonly speed: number;
  /** A message that is shown in place of any other message. */
  readonly problem: string | null;
  /** Whether the mode's bar must be rendered again after every frame. */
  readonly isBarLive: boolean;
  /** The whole run that is on the stage, as a replay. */
  readonly replayFile: ReplayFile;
  start(): void;
  stop(): void;
  /** Called after the world has been stepped with this command. */
  stepped(command: Command<Action>): void;
  frame(): void;
  /** Lets time run in a mode that is waiting for the player's first move. */
  begin?(): void;
  key(press: KeyPress): void;
  shortcut(shortcut: Shortcut): void;
  /** Called when the player has left the page, or has lost an input device. */
  interrupt(): void;
  /** The mode's buttons, which lie over the game. */
  bar(): TemplateResult;
}
