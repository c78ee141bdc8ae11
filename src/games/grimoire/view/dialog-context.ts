/** What a run's dialogs are given by its controls. */

import type { RunContext } from '../../../app/context.ts';
import type { GrimoireAction } from '../rules/world.ts';
import type { Directors } from './directors.ts';
import type { Icons } from './icons.ts';

export interface DialogContext {
  readonly run: RunContext<GrimoireAction>;
  readonly directors: Directors;
  readonly icons: Icons;
  /** The slot whose spell is shown beside the offered one. */
  readonly comparedSlot: number | null;
  compare(slot: number | null): void;
  /** Begins a new run on its first floor, past the cover. */
  retry(): void;
}
