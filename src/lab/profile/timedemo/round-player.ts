/** Plays a timedemo's rounds in this page. Each side of each round gets a new hidden iframe. */

import type {
  Activity,
  Plan,
  PlayedRound,
  PlayedSide,
  PlayRound,
  RoundOrder,
  SideOrder,
} from '../pure/round.ts';
import { drawAlternately } from './alternate.ts';
import { Bookmarks } from './bookmarks.ts';
import { PictureComparer } from './picture-comparer.ts';
import { settleMethod, settleTicks } from './plan.ts';
import type { OwnSideApi } from './side.ts';
import { openSideIframe, type SideIframe } from './side-iframe.ts';
import { whileVisible } from './while-visible.ts';

const COARSE_CLOCK =
  'The page was not cross-origin isolated, so its clock had steps of 0.1 ms or more. Short parts are right only on average.';

/** One attempt at a round, and what the attempt has gathered. */
interface Attempt {
  readonly order: RoundOrder;
  readonly signal: AbortSignal;
  readonly onActivity: (activity: Activity) => unknown;
  readonly sides: PlayedSide[];
  readonly comparer: PictureComparer;
  passPictures: PlayedRound['pictures']['passes'];
  plan: Plan | null;
}

/** A player keeps bookmarks of its last order's runs, so one player must not be given two different replays. */
export class RoundPlayer {
  readonly #openSide: typeof openSideIframe;
  #bookmarks = new Map<string, Bookmarks>();

  constructor(openSide = openSideIframe) {
    this.#openSide = openSide;
  }

  /** A hidden page is throttled, so a round in which the page was hidden is played again. */
  readonly play: PlayRound = async (order, onActivity, signal) => {
    const { result, discarded } = await whileVisible(
      (visibleSignal) => this.#attempt(order, onActivity, visibleSignal),
      () => onActivity({ doing: 'waiting', amount: 0 }),
      signal,
    );
    return result && { ...result, discarded };
  };

  #bookmarksOf({ run }: SideOrder): Bookmarks {
    const bookmarks = this.#bookmarks.get(run) ?? new Bookmarks();
    this.#bookmarks.set(run, bookmarks);
    return bookmarks;
  }

  async #attempt(
    order: RoundOrder,
    onActivity: Attempt['onActivity'],
    signal: AbortSignal,
  ): Promise<Omit<PlayedRound, 'discarded'> | null> {
    this.#bookmarks = new Map(order.sides.map((side) => [side.run, this.#bookmarksOf(side)]));
    const comparer = new PictureComparer();
    const attempt: Attempt = { order, signal, onActivity, sides: [], comparer, passPictures: [], plan: null };
    // The sides swap places in each round, so any effect of going first falls on all of them equally.
    const places = [...order.sides.keys()];
    if (order.index % 2 === 1) places.reverse();
    const groups = order.isComparison ? [places] : places.map((place) => [place]);
    for (const [done, group] of groups.entries()) {
      const onProgress = (share: number) =>
        onActivity({ doing: 'measuring', amount: (done + share) / groups.length });
      if (signal.aborted || !(await this.#playTogether(group, attempt, onProgress))) return null;
    }
    const { plan, sides, passPictures } = attempt;
    const pictures = { passes: passPictures, change: comparer.pictures };
    const notes = crossOriginIsolated ? [] : [COARSE_CLOCK];
    return plan && { plan, sides, pictures, pictureChange: comparer.change, notes };
  }

  /** Opens the sides at these places, and has them take turns. Resolves to false if no frame was drawn. */
  async #playTogether(
    places: readonly number[],
    attempt: Attempt,
    onProgress: (share: number) => unknown,
  ): Promise<boolean> {
    const { order, signal, onActivity } = attempt;
    const isFirstRound = order.index === 0;
    const opened: SideIframe[] = [];
    try {
      for (const place of places) opened.push(await this.#openSide(order.sides[place], order.replayText));
      attempt.plan ??= await this.#settle(opened, attempt);
      if (!attempt.plan) return false;
      const { from, frames, method } = attempt.plan;
      const onSeeking = (amount: number) => onActivity({ doing: 'seeking', amount });
      for (const [at, { side }] of opened.entries()) {
        await side.warmUp();
        if (!(await side.seek(from, onSeeking, signal, this.#bookmarksOf(order.sides[places[at]]))))
          return false;
        side.setMethod(method);
      }
      const played = await drawAlternately(opened, {
        frames,
        every: order.every,
        countsPixels: isFirstRound,
        signal,
        onProgress,
        onSameFrame: ([tick]) => {
          if (isFirstRound && order.isComparison)
            attempt.comparer.add(
              tick,
              opened.map(({ canvas }) => canvas),
            );
        },
      });
      for (const [at, place] of places.entries()) attempt.sides[place] = played[at];
      if (isFirstRound && places[0] === 0) attempt.passPictures = structuredClone(opened[0].side.pictures());
      return true;
    } finally {
      for (const iframe of opened) iframe.close();
    }
  }

  /** Only the first round has anything to settle, and it opens side A first. */
  async #settle(opened: readonly SideIframe[], { order, signal, onActivity }: Attempt): Promise<Plan | null> {
    const { index, method: ordered } = order;
    const method = index > 0 && ordered !== 'auto' ? ordered : await settleMethod(order, opened);
    const ticks = await settleTicks(order, opened[0].side as OwnSideApi, {
      onProgress: (amount) => onActivity({ doing: 'findingEnd', amount }),
      signal,
      bookmarks: this.#bookmarksOf(order.sides[0]),
    });
    return ticks && { ...ticks, method };
  }
}
