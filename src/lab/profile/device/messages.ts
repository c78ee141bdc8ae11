/**
 * What the command and a page that plays its rounds say to each other. The command sends server-sent events,
 * and the page answers with POST requests. Every address lies under the link's token.
 */

import type { RoundOrder } from '../pure/round.ts';
import type { Progress } from '../timedemo/progress.ts';

/** An order's `id` lets a page that connects again tell a new order from the order that it is playing. */
export type CommandMessage =
  | { readonly kind: 'order'; readonly id: number; readonly order: RoundOrder }
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'stop' }
  | { readonly kind: 'done'; readonly isMeasured: boolean; readonly text: string };

/** Each request also has `key` in its query. The first key that opens `events` owns the link. */
export type Route = 'events' | 'activity' | 'answer' | 'no-webgl2';
