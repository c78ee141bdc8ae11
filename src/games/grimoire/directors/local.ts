/** The director for a local model behind an OpenAI-style API: Ollama, llama.cpp, LM Studio or vLLM. */

import * as v from 'valibot';
import type { Report } from '../rules/report.ts';
import { type Director, DirectorError } from './director.ts';
import { LocalServer, type LocalServerSettings, ServerError } from './local-server.ts';
import { INSTRUCTIONS, MAX_ANSWER_TOKENS, reportPrompt, TOOL_NAME } from './prompt.ts';
import { GRAMMAR_BOUNDS, manifestSchema } from './schema.ts';

export interface LocalSettings extends LocalServerSettings {
  /** The model's name. It may be empty for llama.cpp and vLLM, which serve only one model. */
  readonly model: string;
}

const NO_THINKING_TEMPLATE = { chat_template_kwargs: { enable_thinking: false } };
/**
 * The thinking settings to try, starting with the least thinking. Ollama reads `reasoning_effort`, while
 * llama.cpp and vLLM read the template's argument. Older versions of Ollama and vLLM refuse an effort of
 * `none`.
 */
const THINKING = [
  { reasoning_effort: 'none', ...NO_THINKING_TEMPLATE },
  { reasoning_effort: 'low', ...NO_THINKING_TEMPLATE },
  {},
];
const LOADING_POLL_MS = 1000;

const TEXT = v.nullish(v.string());
const COMPLETION = v.object({
  choices: v.tuple([
    v.object({
      message: v.object({ content: TEXT, reasoning_content: TEXT, reasoning: TEXT }),
      finish_reason: TEXT,
    }),
  ]),
});
/** Recognises a floor in the model's reasoning, which may also hold scraps of other JSON. */
const LIKE_A_FLOOR = v.object({ enemy_spawns: v.unknown(), new_spell: v.unknown() });
/** Ollama sends null for the list when it has no model. */
const MODEL_LIST = v.object({ data: v.nullable(v.array(v.object({ id: v.string() }))) });

export class LocalDirector implements Director {
  readonly name: string;

  readonly #server: LocalServer;
  readonly #model: string;
  /** The index of the first THINKING setting that the server has not refused. */
  #thinking = 0;
  #isWarmingUp = false;
  readonly #lifetime = new AbortController();

  /** Throws a DirectorError if the address or the key is unusable. */
  constructor({ model, ...server }: LocalSettings) {
    this.#server = new LocalServer(server);
    this.#model = model;
    this.name = `the local model${model ? ` (${model})` : ''}`;
  }

  async write(report: Report, signal: AbortSignal): Promise<unknown> {
    const schema = manifestSchema(report.stage_number, GRAMMAR_BOUNDS);
    const options = {
      max_tokens: MAX_ANSWER_TOKENS,
      // Ollama has no `tool_choice`, so the schema constrains the response directly.
      response_format: { type: 'json_schema', json_schema: { name: TOOL_NAME, strict: true, schema } },
    };
    while (true) {
      const { answer, thinking } = await this.#complete(reportPrompt(report), signal, options);
      if (!v.is(COMPLETION, answer))
        throw new DirectorError("The local server's answer was not a chat completion.");
      const [{ message, finish_reason }] = answer.choices;
      const content = message.content?.trim();
      // For a thinking model, LM Studio puts the JSON answer in the reasoning and leaves the content empty.
      const written = jsonIn(content || message.reasoning_content || message.reasoning || '');
      if (content ? written !== undefined : v.is(LIKE_A_FLOOR, written)) return written;
      if (!content) {
        // Ollama returns empty content when a model such as gpt-oss cannot turn thinking off.
        if (this.#skipThinking(thinking)) continue;
        // No setting helped, so thinking was not the cause. Start from the first setting next time.
        this.#thinking = 0;
      }
      if (finish_reason === 'length') throw new DirectorError('The local model ran out of tokens.');
      throw new DirectorError(`The local model's answer was ${content ? 'not JSON' : 'empty'}.`);
    }
  }

  /**
   * Sends the instructions, so that the server loads the model and caches them. The request has no time
   * limit, because Ollama abandons a load when its client disconnects.
   */
  async warmUp(): Promise<void> {
    if (this.#isWarmingUp) return;
    this.#isWarmingUp = true;
    await this.#complete('{}', this.#lifetime.signal, { max_tokens: 1 }).catch(() => {});
    this.#isWarmingUp = false;
  }

  close(): void {
    this.#lifetime.abort();
  }

  async listModels(signal: AbortSignal): Promise<string[]> {
    const answer = await this.#server.request('models', signal);
    if (!v.is(MODEL_LIST, answer))
      throw new DirectorError("The local server's answer was not a list of models.");
    return answer.data?.map(({ id }) => id) ?? [];
  }

  async #complete(
    prompt: string,
    signal: AbortSignal,
    options: object,
  ): Promise<{ answer: unknown; thinking: number }> {
    const messages = [
      { role: 'system', content: INSTRUCTIONS },
      { role: 'user', content: prompt },
    ];
    while (true) {
      const thinking = this.#thinking;
      try {
        const body = { model: this.#model, messages, ...THINKING[thinking], ...options };
        return { answer: await this.#server.request('chat/completions', signal, body), thinking };
      } catch (error) {
        if (!(error instanceof ServerError)) throw error;
        if (isStillLoading(error)) await new Promise((resolve) => setTimeout(resolve, LOADING_POLL_MS));
        else if (!refusesThinking(error) || !this.#skipThinking(thinking)) throw error;
      }
    }
  }

  /**
   * Moves to the next THINKING setting, and returns false if none is left. The refusal is remembered at once,
   * because the time limit may cancel the next request.
   */
  #skipThinking(refused: number): boolean {
    if (refused === THINKING.length - 1) return false;
    // A concurrent warm-up may already have moved further down the list.
    this.#thinking = Math.max(this.#thinking, refused + 1);
    return true;
  }
}

/** llama.cpp answers 503 while it loads a model. The other servers hold the request until they are ready. */
function isStillLoading({ status, serverMessage }: ServerError): boolean {
  return status === 503 && /loading/i.test(serverMessage);
}

function refusesThinking({ status, serverMessage }: ServerError): boolean {
  return [400, 422].includes(status) && /reasoning|think|kwargs/i.test(serverMessage);
}

/**
 * Extracts the JSON from an answer. If a server ignores the schema, small models may wrap the JSON in a code
 * fence, or put their reasoning before it.
 */
function jsonIn(content: string): unknown {
  const answer = content.replace(/^(?!\s*\{\s*").*?<\/think>/s, '');
  const json = answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1);
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), json);
  return parsed.success ? parsed.output : undefined;
}
