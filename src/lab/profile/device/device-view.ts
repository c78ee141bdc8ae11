/** What a person sees on a device that plays a timedemo. It keeps the screen awake until the work is done. */

import NoSleep from '@zakj/no-sleep';
import { html, nothing, render } from 'lit-html';
import type { Progress } from '../timedemo/progress.ts';
import './device.css';

const HEADINGS = { working: 'Measuring this device', done: 'Done', failed: 'Not measured' };

export class DeviceView {
  readonly #root: HTMLElement;
  /** A page on plain HTTP has no wake lock. There the library plays a tiny video, which needs a tap. */
  readonly #noSleep = new NoSleep();
  #state: keyof typeof HEADINGS = 'working';
  #progress: Progress = { text: 'Connecting to the command', share: 0 };

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#keepAwake();
  }

  showProgress(progress: Progress): void {
    this.#progress = progress;
    this.#render();
  }

  showWait(text: string): void {
    this.showProgress({ ...this.#progress, text });
  }

  end(isMeasured: boolean, text: string): void {
    this.#state = isMeasured ? 'done' : 'failed';
    this.#noSleep.disable();
    this.showProgress({ text, share: 1 });
  }

  async #keepAwake(): Promise<void> {
    this.#render();
    await this.#noSleep.enable();
    if (this.#state !== 'working') this.#noSleep.disable();
    this.#render();
  }

  #render(): void {
    const state = this.#state;
    const { text, share } = this.#progress;
    document.title = `${HEADINGS[state]}: Crypt Shuffle`;
    const working = html`
      <progress aria-label="Progress" .value=${share}></progress>
      <p class="device-advice">Keep this page in view. The frames are drawn out of sight, and a round in which the page is hidden is played again.</p>
      ${this.#noSleep.enabled ? nothing : html`<button type="button" @click=${() => this.#keepAwake()}>Keep the screen on</button>`}
    `;
    render(
      html`
        <section class="device" data-state=${state}>
          <img src="./icon.svg" alt="" />
          <h1>${HEADINGS[state]}</h1>
          <p role="status">${text}</p>
          ${state === 'working' ? working : nothing}
          ${state === 'done' ? html`<p class="device-advice">The command has the report. You can close this page.</p>` : nothing}
        </section>
      `,
      this.#root,
    );
  }
}
