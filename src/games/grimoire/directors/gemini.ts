/** The Gemini director. This module brings in the SDK, and so is loaded only when it is chosen. */

import { fromBase64 } from '@exodus/bytes/base64.js';
import {
  ApiError,
  FunctionCallingConfigMode,
  type GenerateContentParameters,
  GoogleGenAI,
  Modality,
  type Part,
} from '@google/genai';
import * as v from 'valibot';
import { type Director, DirectorError, errorSuffix, isWebAddress } from './director.ts';
import { iconPrompt, instructions, manifestSchema, TOOL_NAME } from './prompt.ts';

export interface GeminiSettings {
  readonly key: string;
  /** Empty for Google's own. */
  readonly address: string;
  readonly textModel: string;
  readonly imageModel: string;
}

const ERROR_BODY = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    error: v.object({
      message: v.optional(v.string()),
      details: v.optional(
        v.array(v.object({ reason: v.optional(v.string()), retryDelay: v.optional(v.string()) })),
        [],
      ),
    }),
  }),
);
const DEFAULT_RETRY_SECONDS = 30;

const FINISH_REASON_MESSAGES: Readonly<Record<string, string>> = {
  MALFORMED_FUNCTION_CALL: 'Gemini garbled its function call',
  SAFETY: "Gemini's safety filter stopped its answer",
  MAX_TOKENS: 'Gemini ran out of tokens',
  NO_IMAGE: 'Gemini drew no image',
};

export function geminiDirector({ key, address, textModel, imageModel }: GeminiSettings): Director {
  /** Returns the first value that `pick` finds in the response's parts. Many failures are an HTTP 200 without one. */
  async function generate<Found>(
    request: GenerateContentParameters,
    pick: (part: Part) => Found | undefined,
  ): Promise<Found> {
    if (address && !isWebAddress(address))
      throw new DirectorError('The API address must begin with http:// or https://.');
    if (!/^[!-~]+$/.test(key))
      throw new DirectorError('The key holds a character that no key has. Paste it again.');
    const client = new GoogleGenAI({ apiKey: key, httpOptions: address ? { baseUrl: address } : undefined });
    const { candidates, promptFeedback } = await client.models.generateContent(request).catch((error) => {
      throw toDirectorError(error, request.model, key);
    });
    const [candidate] = candidates ?? [];
    const found = candidate?.content?.parts?.map(pick).find((value) => value !== undefined);
    const finish = candidate?.finishReason ?? 'STOP';
    if (found !== undefined && finish === 'STOP') return found;
    if (promptFeedback?.blockReason)
      throw new DirectorError(`Gemini blocked the request (${promptFeedback.blockReason}).`);
    if (!candidate) throw new DirectorError('Gemini sent an empty answer.');
    throw new DirectorError(
      finish === 'STOP'
        ? 'Gemini answered in words, and not as it was asked to.'
        : `${FINISH_REASON_MESSAGES[finish] ?? 'Gemini stopped early'} (${finish}).`,
    );
  }

  return {
    name: `Gemini (${textModel})`,
    write: (report, abortSignal) =>
      generate(
        {
          model: textModel,
          contents: JSON.stringify(report),
          config: {
            // Not `httpOptions.timeout`, which adds a header that may fail CORS.
            abortSignal,
            systemInstruction: instructions(report),
            tools: [
              {
                functionDeclarations: [
                  {
                    name: TOOL_NAME,
                    description: 'Writes the next floor.',
                    parametersJsonSchema: manifestSchema(),
                  },
                ],
              },
            ],
            toolConfig: {
              functionCallingConfig: {
                mode: FunctionCallingConfigMode.ANY,
                allowedFunctionNames: [TOOL_NAME],
              },
            },
          },
        },
        ({ functionCall }) => (functionCall?.name === TOOL_NAME ? (functionCall.args ?? {}) : undefined),
      ),
    async generateIcon(spell, abortSignal) {
      const request = {
        model: imageModel,
        contents: iconPrompt(spell),
        config: { abortSignal, responseModalities: [Modality.IMAGE] },
      };
      const { data = '', mimeType } = await generate(request, ({ inlineData }) => inlineData);
      return new Blob([fromBase64(data)], { type: mimeType });
    },
  };
}

/** The SDK puts the whole JSON body in an ApiError's message, and retries nothing. */
function toDirectorError(error: unknown, model: string, key: string): DirectorError {
  if (!(error instanceof ApiError)) {
    return new DirectorError(
      error instanceof SyntaxError ? "Gemini's answer was not JSON." : 'Gemini could not be reached.',
    );
  }
  const body = v.safeParse(ERROR_BODY, error.message);
  const { message = '', details = [] } = body.success ? body.output.error : {};
  if (error.status === 429) {
    const seconds =
      Math.ceil(Number.parseFloat(details.find(({ retryDelay }) => retryDelay)?.retryDelay ?? '')) ||
      DEFAULT_RETRY_SECONDS;
    return new DirectorError(
      `Gemini's quota is used up (HTTP 429), and it asks for a rest of ${seconds} s.`,
      seconds,
    );
  }
  if (error.status === 401 || details.some(({ reason }) => reason === 'API_KEY_INVALID'))
    return new DirectorError('Gemini refused the key.');
  if (error.status === 404)
    return new DirectorError(`Gemini has no model called "${model}". Name another in the settings.`);
  // An error may quote the key, and this message is saved with the run.
  return new DirectorError(
    `Gemini answered HTTP ${error.status}${errorSuffix(message.replaceAll(key, '[key]'))}.`,
  );
}
