/** The command source for live play, which turns the player's input into commands. */

import type { Command } from '../sim/command.ts';
import type { Devices } from './devices.ts';
import type { Input } from './input.ts';

export interface CommandMapping<W, Action> {
  /**
   * Builds a command from a tick's input and the actions queued since the last command. By default, the
   * command holds the movement and the queued actions.
   */
  command?(world: W, input: Input, queued: readonly Action[]): Command<Action>;
}

export class PlayerSource<W, Action> {
  readonly #devices: Pick<Devices, 'read'>;
  readonly #actions: Action[] = [];

  constructor(devices: Pick<Devices, 'read'>) {
    this.#devices = devices;
  }

  /** Queues an action for the next command, such as a click on a card or a typed letter. */
  queue(action: Action): void {
    this.#actions.push(action);
  }

  connect(mapping: CommandMapping<W, Action>): (world: W) => Command<Action> {
    // Discard earlier clicks and presses, such as those made during a replay.
    this.#devices.read();
    return (world) => {
      const input = this.#devices.read();
      const actions = this.#actions.splice(0);
      return mapping.command?.(world, input, actions) ?? { moveX: input.moveX, moveY: input.moveY, actions };
    };
  }
}
