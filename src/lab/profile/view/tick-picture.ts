/** Shows a picture of one tick of a profiled run. The run is played again out of sight, so the stage stays. */

import { html, type TemplateResult } from 'lit-html';
import { dataUrlOf } from '../../../engine/profile/canvas-copy.ts';
import { count } from '../../statistics/format.ts';
import { explainFailure } from '../failure.ts';
import type { TimedemoRequest } from '../pure/request.ts';
import type { SideOrder } from '../pure/round.ts';
import { Bookmarks } from '../timedemo/bookmarks.ts';
import { checkScene } from '../timedemo/scene-query.ts';
import type { OwnSideApi, Seeking } from '../timedemo/side.ts';
import { openSideIframe } from '../timedemo/side-iframe.ts';
import type { TickViewer } from './worst-frames.ts';

export class TickPicture implements TickViewer {
  tick: number | null = null;

  readonly #request: () => TimedemoRequest;
  readonly #onChange: () => void;
  #drawing = new AbortController();
  #content: TemplateResult = html``;

  /** The picture is of the request's last side, which is side B of a comparison. */
  constructor(request: () => TimedemoRequest, onChange: () => void) {
    this.#request = request;
    this.#onChange = onChange;
  }

  toggle(tick: number): void {
    const wasShown = tick === this.tick;
    this.close();
    if (wasShown) this.#onChange();
    else this.#draw(tick);
  }

  close(): void {
    this.#drawing.abort();
    this.tick = null;
  }

  template(): TemplateResult {
    return this.#content;
  }

  async #draw(tick: number): Promise<void> {
    this.tick = tick;
    this.#drawing = new AbortController();
    const { signal } = this.#drawing;
    const show = (content: TemplateResult) => {
      if (signal.aborted) return;
      this.#content = content;
      this.#onChange();
    };
    const onProgress = (share: number) =>
      show(
        html`<label class="profile-progress">Playing up to that tick <progress .value=${share}></progress></label>`,
      );
    onProgress(0);
    try {
      const request = this.#request();
      const { sides } = checkScene(request);
      // Another build may be unable to show a single tick, so its scene is drawn by this build.
      const side = { ...sides[sides.length - 1], site: '' };
      const picture = await pictureAt(tick, side, request.replay?.text, {
        onProgress,
        signal,
        bookmarks: new Bookmarks(),
      });
      const reveal = ({ target }: Event) => (target as Element).scrollIntoView({ block: 'nearest' });
      show(
        html`<div class="profile-pictures"><img src=${picture ?? ''} alt="The frame at tick ${count(tick)}" @load=${reveal} /></div>`,
      );
    } catch (error) {
      show(html`<p class="profile-problem" role="alert">${explainFailure(error)}</p>`);
    }
  }
}

/** `tick` is on the game's clock. Resolves to null if it was aborted. */
async function pictureAt(
  tick: number,
  order: SideOrder,
  replayText: string | undefined,
  { onProgress, signal, bookmarks }: Seeking,
): Promise<string | null> {
  const iframe = await openSideIframe(order, replayText);
  try {
    const side = iframe.side as OwnSideApi;
    return (await side.seek(tick - side.firstTick, onProgress, signal, bookmarks))
      ? dataUrlOf(iframe.canvas)
      : null;
  } finally {
    iframe.close();
  }
}
