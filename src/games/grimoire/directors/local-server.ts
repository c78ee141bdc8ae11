/** Sends requests to an OpenAI-style server, and explains the different forms of error that come back. */

import * as v from 'valibot';
import { checkAccess, DirectorError, errorSuffix } from './director.ts';
import { isLoopback, mixedContentAdvice } from './mixed-content.ts';

export interface LocalServerSettings {
  /** The server's root, with or without /v1, or its full endpoint. */
  readonly address: string;
  /** The API key, or '' if the server needs none. */
  readonly key: string;
  /** The page that makes the request. Its origin determines which browser rules may block the request. */
  readonly page: {
    readonly hostname: string;
    readonly isHttps: boolean;
    readonly isCrossOriginIsolated: boolean;
  };
}

/** An error that the server itself reported. */
export class ServerError extends DirectorError {
  constructor(
    readonly status: number,
    readonly serverMessage: string,
    key: string,
  ) {
    super(
      `The local server answered ${status < 400 ? 'with an error' : `HTTP ${status}`}${errorSuffix(serverMessage, key)}.`,
    );
  }
}

const MESSAGE = v.object({ message: v.string() });
/**
 * The shapes of error body. In order, they come from llama.cpp, Ollama and vLLM; from LM Studio, sometimes
 * with HTTP 200; from older vLLM; and from vLLM's web framework.
 */
const ERROR_MESSAGE = v.union([
  v.pipe(
    v.object({ error: MESSAGE }),
    v.transform(({ error }) => error.message),
  ),
  v.pipe(
    v.object({ error: v.string() }),
    v.transform(({ error }) => error),
  ),
  v.pipe(
    MESSAGE,
    v.transform(({ message }) => message),
  ),
  v.pipe(
    v.object({ detail: v.string() }),
    v.transform(({ detail }) => detail),
  ),
]);

export class LocalServer {
  readonly #settings: LocalServerSettings;
  readonly #root: string;

  /** Throws a DirectorError if the address or the key is unusable. */
  constructor(settings: LocalServerSettings) {
    checkAccess(settings.address, settings.key);
    this.#settings = settings;
    this.#root = `${settings.address.replace(/(\/v1(\/chat\/completions)?)?\/*$/, '')}/v1/`;
  }

  /**
   * Sends a POST if there is a body, and otherwise a GET. Returns the parsed JSON, or null if the answer is
   * not JSON. Throws a DirectorError on failure.
   */
  async request(path: string, signal: AbortSignal, body?: object): Promise<unknown> {
    const { key } = this.#settings;
    const response = await fetch(this.#root + path, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(key && { Authorization: `Bearer ${key}` }),
      },
      body: JSON.stringify(body),
      signal,
    }).catch(async () => {
      throw new DirectorError(await this.#whyUnreachable(signal));
    });
    if (response.status === 401)
      throw new DirectorError(key ? 'The local server refused the key.' : 'The local server needs a key.');
    const answer: unknown = await response.json().catch((error) => {
      if (error instanceof SyntaxError) return null;
      throw new DirectorError('The local server broke off its answer. Its log may say why.');
    });
    const message = v.safeParse(ERROR_MESSAGE, answer);
    if (message.success || !response.ok)
      throw new ServerError(response.status, message.success ? message.output : '', key);
    return answer;
  }

  /**
   * Diagnoses a failed request. Browsers do not tell a page why a request failed, so this tries two more: an
   * ordinary request, and then a `no-cors` request, which succeeds even if the server does not allow the
   * page.
   */
  async #whyUnreachable(signal: AbortSignal): Promise<string> {
    const { host } = new URL(this.#root);
    if (signal.aborted) return `The server at ${host} did not answer in time.`;
    const answers = (mode: RequestMode) =>
      fetch(`${this.#root}models`, { mode, signal }).then(
        () => true,
        () => false,
      );
    if (await answers('cors'))
      return `The server at ${host} is running, but dropped the request. Its log may say why.`;
    const { hostname, isHttps, isCrossOriginIsolated } = this.#settings.page;
    const isHosted = !isLoopback(hostname);
    // Ollama allows pages on localhost by default, so only a hosted page needs OLLAMA_ORIGINS.
    const allowing = `${isHosted ? 'OLLAMA_ORIGINS in Ollama, or ' : ''}Enable CORS in LM Studio`;
    if (await answers('no-cors'))
      return `The server at ${host} is running, but does not allow this page. See ${allowing}.`;
    const permission = isHosted
      ? ", and that this site has Chrome's permission for local network access"
      : '';
    // A cross-origin isolated page is refused the `no-cors` request too, so it cannot rule out CORS.
    const doubt = isCrossOriginIsolated ? ` If it is, it may not allow this page: see ${allowing}.` : '';
    return `The server at ${host} could not be reached. Check that it is running${permission}.${mixedContentAdvice(this.#root, isHttps)}${doubt}`;
  }
}
