/** Talks to the leaderboard's server, if the page has one. */

import * as v from 'valibot';
import { type Parameter, readQuery } from '../../../app/parameters.ts';
import { parseFile } from '../../../engine/replay/json-file.ts';
import {
  BOARD_PAGE,
  type BoardPage,
  type BoardQuery,
  REFUSAL,
  SCORES_PATH,
  SENT_ENTRY,
  SERVER_CONFIG,
  SERVER_CONFIG_PATH,
  type SentEntry,
} from '../rules/board.ts';

const TIMEOUT_MS = 20_000;
const SERVER_URL: Parameter<string> = {
  schema: v.pipe(v.string(), v.url(), v.regex(/^https?:\/\//i)),
  allowed: 'an address that begins with http:// or https://',
};

const FINAL_REFUSALS = ['tooLarge', 'tooLong', 'padded', 'badReplay', 'diverged', 'unfinished', 'inhuman'];

export class BoardError extends Error {
  constructor(
    message: string,
    /** True if sending the same run again cannot succeed. */
    readonly isFinal = false,
  ) {
    super(message);
  }
}

export class BoardClient {
  /** The server's address. It is null if the site has no server, and undefined until that is known. */
  server: URL | null | undefined;

  /** Throws a ParameterError if the `leaderboard` query parameter is not a valid URL. */
  constructor() {
    const { leaderboard } = readQuery({ leaderboard: SERVER_URL }, new URLSearchParams(location.search));
    if (leaderboard) this.server = toBaseUrl(leaderboard);
  }

  async findServer(): Promise<URL | null> {
    if (this.server !== undefined) return this.server;
    const { server } = await fetchJson(SERVER_CONFIG, new URL(SERVER_CONFIG_PATH, location.href));
    if (server !== null && !URL.canParse(server, location.href))
      throw new BoardError(`${SERVER_CONFIG_PATH} does not hold an address.`);
    this.server = server === null ? null : toBaseUrl(server);
    return this.server;
  }

  async page(query: BoardQuery): Promise<BoardPage> {
    const url = await this.#scoresUrl();
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) url.searchParams.set(name, String(value));
    return fetchJson(BOARD_PAGE, url);
  }

  async submit(name: string, replayText: string): Promise<SentEntry> {
    const body = JSON.stringify({ name, replay: JSON.parse(replayText) });
    return fetchJson(SENT_ENTRY, await this.#scoresUrl(), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
    });
  }

  async #scoresUrl(): Promise<URL> {
    const server = await this.findServer();
    if (!server) throw new BoardError('This site has no leaderboard server, so scores stay on this device.');
    return new URL(SCORES_PATH, server);
  }
}

function toBaseUrl(address: string): URL {
  const url = new URL(address, location.href);
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  return url;
}

async function fetchJson<Body>(
  schema: v.GenericSchema<unknown, Body>,
  url: URL,
  init: RequestInit = {},
): Promise<Body> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => {
    throw new BoardError(`The leaderboard at ${url.host} could not be reached.`);
  });
  const body = await response
    .arrayBuffer()
    .then((bytes) => parseFile(new Uint8Array(bytes), 'answer'))
    .catch(() => null);
  const parsed = v.safeParse(schema, body);
  if (response.ok && parsed.success) return parsed.output;
  if (v.is(REFUSAL, body)) throw new BoardError(body.message, FINAL_REFUSALS.includes(body.error));
  throw new BoardError(
    `${url.host}${url.pathname} did not answer as a leaderboard does (HTTP ${response.status}).`,
  );
}
