/** The page that plays a timedemo's rounds for the command, in a local browser or on another device. */

import { explainFailure } from '../failure.ts';
import type { Activity, Answer, RoundOrder } from '../pure/round.ts';
import { RoundPlayer } from '../timedemo/round-player.ts';
import { DeviceView } from './device-view.ts';
import type { CommandMessage, Route } from './messages.ts';

/** Sending costs the machine a little, so the page says what it is doing no more often than this. */
const ACTIVITY_GAP_MS = 500;
const RETRY_MS = 1000;

const NO_WEBGL2 =
  'This browser has no WebGL2, so it cannot draw the game. The link still works in another browser.';
const REFUSED =
  'This link has been used, or its command has ended. If another tab is measuring, go back to that tab. Otherwise run "crypt-shuffle profile --device" for a new link.';
const CONNECTION_LOST = 'The connection to the command was lost. Trying again…';

export function openDevicePage(root: HTMLElement): void {
  new DevicePage(new DeviceView(root)).connect();
}

class DevicePage {
  readonly #view: DeviceView;
  readonly #player = new RoundPlayer();
  readonly #stopping = new AbortController();
  readonly #key = tabKey();
  /** The last order that was received, and its answer until that has been delivered. */
  #orderId = -1;
  #answering: Promise<Answer> | null = null;
  #lastActivity = { doing: '', atMs: 0 };

  constructor(view: DeviceView) {
    this.#view = view;
  }

  connect(): void {
    if (!document.createElement('canvas').getContext('webgl2')) {
      this.#view.end(false, NO_WEBGL2);
      this.#post('no-webgl2', {});
      return;
    }
    const events = new EventSource(this.#addressOf('events'));
    events.onmessage = ({ data }) => {
      const message: CommandMessage = JSON.parse(data);
      if (message.kind === 'done') events.close();
      this.#receive(message);
    };
    events.onerror = () => {
      if (events.readyState === EventSource.CLOSED)
        this.#receive({ kind: 'done', isMeasured: false, text: REFUSED });
      else this.#view.showWait(CONNECTION_LOST);
    };
  }

  #receive(message: CommandMessage): void {
    if (message.kind === 'order') this.#answer(message.id, message.order);
    else if (message.kind === 'progress') this.#view.showProgress(message.progress);
    else this.#stopping.abort();
    if (message.kind === 'done') this.#view.end(message.isMeasured, message.text);
  }

  /** The command repeats its order after a lost connection. The same answer is then sent again. */
  async #answer(id: number, order: RoundOrder): Promise<void> {
    if (id !== this.#orderId) this.#answering = this.#play(order);
    this.#orderId = id;
    const answer = await this.#answering;
    // An upload can fail while the stream of orders stays open.
    while (
      !(await this.#post('answer', answer, id)) &&
      id === this.#orderId &&
      !this.#stopping.signal.aborted
    )
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }

  async #play(order: RoundOrder): Promise<Answer> {
    try {
      const round = await this.#player.play(
        order,
        (activity) => this.#report(activity),
        this.#stopping.signal,
      );
      return { kind: 'played', round };
    } catch (error) {
      return { kind: 'failed', lines: explainFailure(error).split('\n') };
    }
  }

  async #report(activity: Activity): Promise<void> {
    const { doing, atMs } = this.#lastActivity;
    if (activity.doing === doing && performance.now() < atMs + ACTIVITY_GAP_MS) return;
    this.#lastActivity = { doing: activity.doing, atMs: performance.now() };
    await this.#post('activity', activity);
  }

  /** Resolves to false if the request did not reach the command. */
  #post(route: Route, body: unknown, id = this.#orderId): Promise<boolean> {
    return fetch(`${this.#addressOf(route)}&id=${id}`, { method: 'POST', body: JSON.stringify(body) }).then(
      () => true,
      () => false,
    );
  }

  #addressOf(route: Route): string {
    return `../${route}?key=${this.#key}`;
  }
}

/** The key outlasts a reload, so the tab that claimed the link can go on where it stopped. */
function tabKey(): string {
  const key: string = history.state ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  history.replaceState(key, '');
  return key;
}
