/** Live play as a command source. */

import type { Command } from '../sim/command.ts';
import type { Devices } from './devices.ts';
import type { Input } from './input.ts';

/** A game's way of turning a tick's input, and the actions queued since the last, into a command. */
type ToCommand<W, Action> = (world: W, input: Input, actions: readonly Action[]) => Command<Action>;

export class PlayerSource<W, Action> {
  readonly #devices: Pick<Devices, 'read'>;
  readonly #toCommand: ToCommand<W, Action>;
  readonly #actions: Action[] = [];

  constructor(devices: Pick<Devices, 'read'>, toCommand: ToCommand<W, Action>) {
    this.#devices = devices;
    this.#toCommand = toCommand;
  }

  /** For what comes as an event, such as a click on a card or a typed letter. */
  queue(action: Action): void {
    this.#actions.push(action);
  }

  readonly nextCommand = (world: W): Command<Action> =>
    this.#toCommand(world, this.#devices.read(), this.#actions.splice(0));
}
