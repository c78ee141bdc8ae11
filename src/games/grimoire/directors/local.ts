/** A director behind an OpenAI-style address, such as Ollama's or llama.cpp's. */

import * as v from 'valibot';
import { type Director, DirectorError, errorSuffix, isWebAddress } from './director.ts';
import { instructions, manifestSchema, TOOL_NAME } from './prompt.ts';

const COMPLETION = v.object({
  choices: v.tuple([
    v.object({ message: v.object({ content: v.nullish(v.string()) }), finish_reason: v.nullish(v.string()) }),
  ]),
});
const ERROR_BODY = v.object({ error: v.union([v.string(), v.object({ message: v.string() })]) });

export function localDirector(address: string, model: string): Director {
  return {
    name: `the local model${model ? ` (${model})` : ''}`,
    async write(report, signal) {
      if (!isWebAddress(address))
        throw new DirectorError("The local model's address must begin with http:// or https://.");
      // The address may be the server's root, end in /v1, or be the full endpoint.
      const url = new URL(`${address.replace(/(\/v1(\/chat\/completions)?)?\/*$/, '')}/v1/chat/completions`);
      const body = JSON.stringify({
        model,
        messages: [
          { role: 'system', content: instructions(report) },
          { role: 'user', content: JSON.stringify(report) },
        ],
        // Ollama has no `tool_choice`, so the schema constrains the response directly.
        response_format: { type: 'json_schema', json_schema: { name: TOOL_NAME, schema: manifestSchema() } },
      });
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body,
        signal,
      }).catch(() => {
        throw new DirectorError(
          `The local model at ${url.host} could not be reached. Ollama needs OLLAMA_ORIGINS to allow this page.`,
        );
      });
      const answer: unknown = await response.json().catch(() => null);
      if (!response.ok) {
        const serverMessage = v.is(ERROR_BODY, answer) ? answer.error : '';
        throw new DirectorError(
          `The local server answered HTTP ${response.status}${errorSuffix(typeof serverMessage === 'string' ? serverMessage : serverMessage.message)}.`,
        );
      }
      if (!v.is(COMPLETION, answer))
        throw new DirectorError("The local server's answer was not a chat completion.");
      const [{ message, finish_reason }] = answer.choices;
      if (finish_reason === 'length') throw new DirectorError('The local model ran out of tokens.');
      return extractJson(message.content ?? '');
    },
  };
}

/** Small models wrap their JSON in a code fence, or put their reasoning before it. */
function extractJson(content: string): unknown {
  const answer = content.split('</think>').at(-1) ?? '';
  try {
    return JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  } catch {
    throw new DirectorError("The local model's answer was not JSON.");
  }
}
