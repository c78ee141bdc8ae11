/** Turns each of Gemini's failures into an error that tells the player what to do. */

import { ApiError, type GenerateContentResponse, type Part } from '@google/genai';
import * as v from 'valibot';
import { DirectorError, errorSuffix } from './director.ts';
import { mixedContentAdvice } from './mixed-content.ts';

/** An HTTP 400, which a simpler request may avoid. */
export class BadRequestError extends DirectorError {}

/** An HTTP 200 whose answer is empty, or holds only the model's thoughts. */
export class EmptyAnswerError extends DirectorError {}

export class RateLimitError extends DirectorError {
  constructor(readonly retrySeconds: number) {
    super(`Gemini is over its rate limit, and asks for a wait of ${retrySeconds} s.`);
  }
}

const VIOLATION = v.object({ quotaId: v.optional(v.string(), ''), quotaValue: v.optional(v.unknown()) });
const DETAIL = v.object({
  reason: v.optional(v.string()),
  retryDelay: v.optional(v.string()),
  violations: v.optional(v.array(VIOLATION), []),
});
const FAULT = v.object({ message: v.optional(v.string(), ''), details: v.optional(v.array(DETAIL), []) });
type Fault = v.InferOutput<typeof FAULT>;
const ERROR_BODY = v.pipe(v.string(), v.parseJson(), v.object({ error: FAULT }));

const DEFAULT_RETRY_SECONDS = 30;

const FINISH_REASON_MESSAGES: Readonly<Record<string, string>> = {
  MALFORMED_FUNCTION_CALL: 'Gemini garbled its function call',
  SAFETY: "Gemini's safety filter stopped its answer",
  MAX_TOKENS: 'Gemini ran out of tokens',
  NO_IMAGE: 'Gemini drew no image',
};

/**
 * Returns the first value that `pick` finds in the response's parts. Otherwise throws an error that names the
 * cause, because Gemini reports many failures with an HTTP 200.
 */
export function findInResponse<Found>(
  { candidates, promptFeedback }: GenerateContentResponse,
  pick: (part: Part) => Found | undefined,
): Found {
  const [candidate] = candidates ?? [];
  const found = candidate?.content?.parts?.map(pick).find((value) => value !== undefined);
  const finish = candidate?.finishReason ?? 'STOP';
  if (found !== undefined && finish === 'STOP') return found;
  if (promptFeedback?.blockReason)
    throw new DirectorError(`Gemini blocked the request (${promptFeedback.blockReason}).`);
  const isEmpty = !candidate?.content?.parts?.some(
    (part) => part.functionCall || (part.text?.trim() && !part.thought),
  );
  if (isEmpty && finish === 'STOP') throw new EmptyAnswerError('Gemini sent an empty answer.');
  throw new DirectorError(
    finish === 'STOP'
      ? 'Gemini answered in words, and not as it was asked to.'
      : `${FINISH_REASON_MESSAGES[finish] ?? 'Gemini stopped early'} (${finish}).`,
  );
}

/** The SDK retries nothing, and puts the JSON body in an ApiError's message. */
export function toDirectorError(
  error: unknown,
  model: string,
  { key, address, isHttpsPage }: { key: string; address: string; isHttpsPage: boolean },
): DirectorError {
  const server = address ? `Gemini's proxy at ${new URL(address).host}` : 'Gemini';
  if (!(error instanceof ApiError)) {
    return new DirectorError(
      error instanceof SyntaxError
        ? `The answer from ${server} was not JSON.`
        : `${server} could not be reached.${address && mixedContentAdvice(address, isHttpsPage)}`,
    );
  }
  const body = v.safeParse(ERROR_BODY, error.message);
  const fault = body.success ? body.output.error : { message: '', details: [] };
  if (error.status === 429) return quotaError(fault, model);
  if (error.status === 401 || fault.details.some(({ reason }) => reason === 'API_KEY_INVALID'))
    return new DirectorError('Gemini refused the key.');
  // A proxy can answer 404 too, but its message does not mention a model.
  if (error.status === 404 && /\bmodel/i.test(fault.message))
    return new DirectorError(`Gemini has no model called "${model}". Name another in the settings.`);
  const message = `${server} answered HTTP ${error.status}${errorSuffix(fault.message, key)}.`;
  return error.status === 400 ? new BadRequestError(message) : new DirectorError(message);
}

/** Tells a missing or daily quota from a rate limit. All three have a short `retryDelay`. */
function quotaError({ message, details }: Fault, model: string): DirectorError {
  const violations = details.flatMap((detail) => detail.violations);
  if (/\blimit: 0\b/.test(message) || violations.some(({ quotaValue }) => String(quotaValue) === '0'))
    return new DirectorError(`This key has no quota for "${model}". Name another model, or turn on billing.`);
  if (violations.some(({ quotaId }) => /PerDay/i.test(quotaId)))
    return new DirectorError(`Today's quota for "${model}" is used up. Name another model, or try tomorrow.`);
  const delay = details.find(({ retryDelay }) => retryDelay)?.retryDelay ?? '';
  return new RateLimitError(Math.ceil(Number.parseFloat(delay)) || DEFAULT_RETRY_SECONDS);
}
