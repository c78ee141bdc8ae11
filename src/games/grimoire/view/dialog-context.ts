/** The services that a run's controls give to its dialogs. */

import type { RunContext } from '../../../app/context.ts';
import type { GrimoireAction } from '../rules/world.ts';
import type { Directors } from './directors.ts';
import type { Icons } from './icons.ts';

export interface DialogContext {
  readonly run: RunContext<GrimoireAction>;
  readonly directors: Directors;
  readonly icons: Icons;
  /** The slot whose spell is being compared with the offered spell, or null. */
  readonly comparedSlot: number | null;
  compare(slot: number | null): void;
  /** Begins a new run on its first floor, skipping the title screen. */
  retry(): void;
}
