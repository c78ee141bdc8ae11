/** Live play as a command source. */

import type { Command } from '../sim/command.ts';
import type { Devices } from './devices.ts';
import type { Input } from './input.ts';

export interface CommandMapping<W, Action> {
  /** From a tick's input, and the actions queued since the last. By default, the movement and those actions. */
  command?(world: W, input: Input, queued: readonly Action[]): Command<Action>;
}

export class PlayerSource<W, Action> {
  readonly #devices: Pick<Devices, 'read'>;
  readonly #actions: Action[] = [];

  constructor(devices: Pick<Devices, 'read'>) {
    this.#devices = devices;
  }

  /** For what comes as an event, such as a click on a card or a typed letter. */
  queue(action: Action): void {
    this.#actions.push(action);
  }

  connect(mapping: CommandMapping<W, Action>): (world: W) => Command<Action> {
    // Drops the clicks and presses from before, such as those made during a replay.
    this.#devices.read();
    return (world) => {
      const input = this.#devices.read();
      const actions = this.#actions.splice(0);
      return mapping.command?.(world, input, actions) ?? { moveX: input.moveX, moveY: input.moveY, actions };
    };
  }
}
