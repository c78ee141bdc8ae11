/**
 * The command's end of the link to a page that plays a timedemo's rounds. The page may be in a local browser or
 * on another device. Each finished round is sent here at once, so a page that crashes loses only its last round.
 */

import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { createMiddleware } from 'hono/factory';
import { type SSEStreamingApi, streamSSE } from 'hono/streaming';
import { createNanoEvents } from 'nanoevents';
import * as v from 'valibot';
import { describeFileError } from '../app/text/file-errors.ts';
import { FileError } from '../engine/replay/format.ts';
import { parseJson } from '../engine/replay/parse-json.ts';
import type { CommandMessage, Route } from '../lab/profile/device/messages.ts';
import {
  ACTIVITY,
  type Activity,
  ANSWER,
  type PlayedRound,
  type PlayRound,
} from '../lab/profile/pure/round.ts';
import { RequestError } from '../lab/statistics/request-error.ts';

export interface LinkEvents {
  /** The page has connected, for the first time or again. */
  arrive(): void;
  leave(): void;
  /** A browser without WebGL2 opened the link. The link stays free. */
  noWebGl2(): void;
}

interface OpenOrder {
  readonly message: CommandMessage & { kind: 'order' };
  readonly onActivity: (activity: Activity) => void;
  resolve(round: PlayedRound | null): void;
  reject(error: Error): void;
}

/** The largest round has about 50 MB of frames. */
const MAX_ANSWER_MEGABYTES = 200;
/** A stopped page has this long to send the frames of an unfinished first round. */
const STOPPING_MS = 10_000;
/** Writing to a connection is the only way to learn that its other end has gone without a word. */
const HEARTBEAT_MS = 15_000;
const FAREWELL_MS = 1000;

export class DeviceLink {
  readonly events = createNanoEvents<LinkEvents>();
  isFinished = false;

  readonly #streams = new Set<SSEStreamingApi>();
  /** The key of the tab that opened the link first. */
  #owner: string | null = null;
  #order: OpenOrder | null = null;
  #orderCount = 0;
  #failure: RequestError | null = null;

  get isConnected(): boolean {
    return this.#streams.size > 0;
  }

  readonly play: PlayRound = async (order, onActivity, signal) => {
    if (this.#failure) throw this.#failure;
    const message = { kind: 'order', id: ++this.#orderCount, order } as const;
    const stop = () => {
      this.send({ kind: 'stop' });
      // Only a first round is worth having unfinished.
      const waitMs = order.index === 0 && this.isConnected ? STOPPING_MS : 0;
      setTimeout(() => this.#order?.resolve(null), waitMs).unref();
    };
    signal.addEventListener('abort', stop);
    try {
      return await new Promise<PlayedRound | null>((resolve, reject) => {
        this.#order = { message, onActivity, resolve, reject };
        this.send(message);
      });
    } finally {
      this.#order = null;
      signal.removeEventListener('abort', stop);
    }
  };

  send(message: CommandMessage): void {
    for (const stream of this.#streams) stream.writeSSE({ data: JSON.stringify(message) });
  }

  /** Fails the open order and every later order. */
  fail(reason: string): void {
    this.#failure ??= new RequestError(reason);
    this.#order?.reject(this.#failure);
  }

  /** Tells the page that the timedemo is over, and gives the page a moment to hang up. */
  async finish(isMeasured: boolean, text: string): Promise<void> {
    this.isFinished = true;
    if (!this.isConnected) return;
    this.send({ kind: 'done', isMeasured, text });
    const hangingUp = new Promise<void>((resolve) => this.events.on('leave', resolve));
    await Promise.race([hangingUp, sleep(FAREWELL_MS, undefined, { ref: false })]);
  }

  routes(): Hono {
    const pathOf = (route: Route) => `/${route}`;
    const limit = bodyLimit({
      maxSize: MAX_ANSWER_MEGABYTES * 1e6,
      onError: (context) => {
        this.#refuse(new FileError('oversized', `${MAX_ANSWER_MEGABYTES} MB`));
        return context.body(null, 413);
      },
    });
    const ownerOnly = createMiddleware(async (context, next) => {
      const key = context.req.query('key');
      if (context.req.method === 'GET') this.#owner ??= key || null;
      return key === this.#owner ? next() : context.text('This link has been used.', 410);
    });
    return new Hono()
      .get(pathOf('events'), ownerOnly, (context) => streamSSE(context, (stream) => this.#serve(stream)))
      .post(pathOf('no-webgl2'), (context) => {
        this.events.emit('noWebGl2');
        return context.body(null, 204);
      })
      .post(pathOf('activity'), ownerOnly, limit, (context) =>
        this.#receive(context, ACTIVITY, (activity, order) => order.onActivity(activity)),
      )
      .post(pathOf('answer'), ownerOnly, limit, (context) =>
        this.#receive(context, ANSWER, (answer, order) => {
          if (answer.kind === 'played') order.resolve(answer.round);
          else order.reject(new RequestError(answer.lines.join('\n')));
        }),
      );
  }

  async #serve(stream: SSEStreamingApi): Promise<void> {
    const heartbeat = setInterval(() => stream.write(':\n\n'), HEARTBEAT_MS).unref();
    this.#streams.add(stream);
    this.events.emit('arrive');
    // Firefox reports the stream as open only once something has been written.
    stream.write(':\n\n');
    if (this.#order) stream.writeSSE({ data: JSON.stringify(this.#order.message) });
    await new Promise<void>((resolve) => stream.onAbort(resolve));
    clearInterval(heartbeat);
    this.#streams.delete(stream);
    if (!this.isConnected) this.events.emit('leave');
  }

  /** A message about an order that is no longer open is dropped. So is a message that was cut off. */
  async #receive<Value>(
    context: Context,
    schema: v.GenericSchema<unknown, Value>,
    use: (value: Value, order: OpenOrder) => void,
  ): Promise<Response> {
    const text = await context.req.text().catch(() => null);
    const order = this.#order;
    if (text === null || !order || context.req.query('id') !== String(order.message.id))
      return context.body(null, 409);
    try {
      const result = v.safeParse(schema, parseJson(text), { abortEarly: true });
      if (!result.success) throw new FileError('damaged', v.getDotPath(result.issues[0]) ?? 'kind');
      use(result.output, order);
      return context.body(null, 204);
    } catch (error) {
      this.#refuse(error instanceof FileError ? error : new FileError('truncated'));
      return context.body(null, 400);
    }
  }

  #refuse(error: FileError): void {
    this.fail(`What the page sent was refused. ${describeFileError(error)}`);
  }
}
