/** A director behind an OpenAI-style address, such as Ollama's or llama.cpp's. */

import * as v from 'valibot';
import { type Director, DirectorError, isWebAddress, quoted } from './director.ts';
import { instructions, manifestSchema, TOOL_NAME } from './prompt.ts';

const COMPLETION = v.object({
  choices: v.tuple([
    v.object({ message: v.object({ content: v.nullish(v.string()) }), finish_reason: v.nullish(v.string()) }),
  ]),
});
const REFUSAL = v.object({ error: v.union([v.string(), v.object({ message: v.string() })]) });

export function localDirector(address: string, model: string): Director {
  return {
    name: `the local model${model ? ` (${model})` : ''}`,
    async write(report, signal) {
      if (!isWebAddress(address))
        throw new DirectorError("The local model's address must begin with http:// or https://.");
      // People give the root, the /v1 or the whole path.
      const url = new URL(`${address.replace(/(\/v1(\/chat\/completions)?)?\/*$/, '')}/v1/chat/completions`);
      const body = JSON.stringify({
        model,
        messages: [
          { role: 'system', content: instructions(report) },
          { role: 'user', content: JSON.stringify(report) },
        ],
        // Ollama has no `tool_choice`, so the schema binds the answer itself.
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
        const said = v.is(REFUSAL, answer) ? answer.error : '';
        throw new DirectorError(
          `The local server answered HTTP ${response.status}${quoted(typeof said === 'string' ? said : said.message)}.`,
        );
      }
      if (!v.is(COMPLETION, answer))
        throw new DirectorError("The local server's answer was not a chat completion.");
      const [{ message, finish_reason }] = answer.choices;
      if (finish_reason === 'length') throw new DirectorError('The local model ran out of tokens.');
      return objectIn(message.content ?? '');
    },
  };
}

/** Small models wrap their JSON in a fence, or think aloud before it. */
function objectIn(content: string): unknown {
  const answer = content.split('</think>').at(-1) ?? '';
  try {
    return JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  } catch {
    throw new DirectorError("The local model's answer was not JSON.");
  }
}
