/**
 * Snapshots of one side's run, which outlast the side's iframe so that later rounds need not play up to the
 * first frame again. The methods take only numbers and text, because any object from an iframe would keep all of
 * that iframe's memory alive.
 */

export interface Bookmark {
  /** Ticks after the scene's start. */
  readonly ticks: number;
  /** The number of a replay's steps that led to the snapshot. */
  readonly steps: number;
  readonly snapshot: string;
}

export class Bookmarks {
  /** In the order of their ticks. */
  #list: Bookmark[] = [];

  /** The last bookmark that is no later than `ticks`. */
  before(ticks: number): Bookmark | undefined {
    return this.#list.findLast((bookmark) => bookmark.ticks <= ticks);
  }

  add(ticks: number, steps: number, snapshot: string): void {
    const others = this.#list.filter((bookmark) => bookmark.ticks !== ticks);
    this.#list = [...others, { ticks, steps, snapshot }].sort((a, b) => a.ticks - b.ticks);
  }

  /** Drops the bookmarks that a seek to `ticks` or later would not use. */
  dropBefore(ticks: number): void {
    const firstUseful = this.before(ticks)?.ticks ?? 0;
    this.#list = this.#list.filter((bookmark) => bookmark.ticks >= firstUseful);
  }
}
