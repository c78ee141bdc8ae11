/** The Gemini director. This module imports the SDK, so it is loaded only when the player chooses Gemini. */

import { fromBase64 } from '@exodus/bytes/base64.js';
import {
  FunctionCallingConfigMode,
  type GenerateContentParameters,
  GoogleGenAI,
  Modality,
  type Part as ResponsePart,
  type ThinkingConfig,
  ThinkingLevel,
} from '@google/genai';
import type { Report } from '../rules/report.ts';
import type { Part } from '../rules/spells.ts';
import { checkAccess, type Director, DirectorError } from './director.ts';
import {
  BadRequestError,
  EmptyAnswerError,
  findInResponse,
  RateLimitError,
  toDirectorError,
} from './gemini-errors.ts';
import { INSTRUCTIONS, iconPrompt, MAX_ANSWER_TOKENS, reportPrompt, TOOL_NAME } from './prompt.ts';
import { type Bounds, DESCRIBED_BOUNDS, GEMINI_BOUNDS, manifestSchema } from './schema.ts';

export interface GeminiSettings {
  readonly key: string;
  /** The address of a proxy, or '' for Google's own server. */
  readonly address: string;
  readonly textModel: string;
  readonly imageModel: string;
  readonly isHttpsPage: boolean;
}

/**
 * The thinking settings to try, starting with the least thinking. Some Gemini 3 models have no minimal level,
 * Gemini 2.5 takes only a budget, and 2.5 Pro cannot turn thinking off. A name such as `gemini-flash-latest`
 * does not reveal the model, so each setting is tried in turn.
 */
const THINKING: readonly (ThinkingConfig | undefined)[] = [
  { thinkingLevel: ThinkingLevel.MINIMAL },
  { thinkingLevel: ThinkingLevel.LOW },
  { thinkingBudget: 0 },
  { thinkingBudget: 128 },
  undefined,
];
/** Extra output tokens for thinking, which Gemini counts toward the output limit. */
const MAX_THINKING_TOKENS = 4000;

export class GeminiDirector implements Director {
  readonly name: string;

  readonly #settings: GeminiSettings;
  /** For each rate-limited model, the time before which it must not be called again. */
  readonly #retryAtMs = new Map<string, number>();
  /** The thinking setting and the schema bounds of the last request that succeeded. */
  #accepted = { thinking: 0, bounds: GEMINI_BOUNDS };

  /** Throws a DirectorError if the address or the key is unusable. */
  constructor(settings: GeminiSettings) {
    checkAccess(settings.address || null, settings.key);
    this.#settings = settings;
    this.name = `Gemini (${settings.textModel})`;
  }

  async write(report: Report, signal: AbortSignal): Promise<unknown> {
    let { thinking, bounds } = this.#accepted;
    let hasHadEmptyAnswer = false;
    while (true) {
      try {
        const written = await this.#callTool(report, THINKING[thinking], bounds, signal);
        this.#accepted = { thinking, bounds };
        return written;
      } catch (error) {
        // An empty answer costs money, unlike a refused request, so try only one more level.
        if (error instanceof EmptyAnswerError && !hasHadEmptyAnswer && THINKING[thinking]) {
          hasHadEmptyAnswer = true;
          thinking++;
          continue;
        }
        if (!(error instanceof BadRequestError)) throw error;
        if (/thinking|budget/i.test(error.message) && THINKING[thinking]) thinking++;
        // Gemini may refuse a schema that is too complex without saying why, so try the simpler schema.
        else if (bounds === GEMINI_BOUNDS) bounds = DESCRIBED_BOUNDS;
        else throw error;
      }
    }
  }

  async generateIcon(spell: Part, abortSignal: AbortSignal): Promise<Blob> {
    const request = {
      model: this.#settings.imageModel,
      contents: iconPrompt(spell),
      config: { abortSignal, responseModalities: [Modality.IMAGE] },
    };
    const { data = '', mimeType } = await this.#generate(request, ({ inlineData }) => inlineData);
    return new Blob([fromBase64(data)], { type: mimeType });
  }

  #callTool(
    report: Report,
    thinkingConfig: ThinkingConfig | undefined,
    bounds: Bounds,
    abortSignal: AbortSignal,
  ): Promise<unknown> {
    const tool = {
      name: TOOL_NAME,
      description: 'Writes the next floor.',
      parametersJsonSchema: manifestSchema(report.stage_number, bounds),
    };
    const config = {
      // Do not use `httpOptions.timeout`, which adds a header that may fail the CORS check.
      abortSignal,
      systemInstruction: INSTRUCTIONS,
      thinkingConfig,
      maxOutputTokens: MAX_ANSWER_TOKENS + MAX_THINKING_TOKENS,
      tools: [{ functionDeclarations: [tool] }],
      toolConfig: {
        functionCallingConfig: { mode: FunctionCallingConfigMode.ANY, allowedFunctionNames: [TOOL_NAME] },
      },
    };
    return this.#generate(
      { model: this.#settings.textModel, contents: reportPrompt(report), config },
      ({ functionCall }) => (functionCall?.name === TOOL_NAME ? (functionCall.args ?? {}) : undefined),
    );
  }

  async #generate<Found>(
    request: GenerateContentParameters,
    pick: (part: ResponsePart) => Found | undefined,
  ): Promise<Found> {
    const { key, address } = this.#settings;
    const { model } = request;
    const waitMs = (this.#retryAtMs.get(model) ?? 0) - Date.now();
    if (waitMs > 0)
      throw new DirectorError(`Gemini is over its rate limit for another ${Math.ceil(waitMs / 1000)} s.`);
    const client = new GoogleGenAI({ apiKey: key, httpOptions: address ? { baseUrl: address } : undefined });
    const response = await client.models.generateContent(request).catch((cause) => {
      const error = toDirectorError(cause, model, this.#settings);
      if (error instanceof RateLimitError) this.#retryAtMs.set(model, Date.now() + 1000 * error.retrySeconds);
      throw error;
    });
    return findInResponse(response, pick);
  }
}
