import { afterEach, beforeEach, expect, test } from 'vitest';
import { DirectorClient } from '../../../src/games/grimoire/directors/client.ts';
import { geminiDirector } from '../../../src/games/grimoire/directors/gemini.ts';
import { localDirector } from '../../../src/games/grimoire/directors/local.ts';
import { writeFloor } from '../../../src/games/grimoire/rules/director.ts';
import { reportOf } from '../../../src/games/grimoire/rules/report.ts';
import { FIRST_SPELL } from '../../../src/games/grimoire/rules/spells.ts';
import { TAG_IDS } from '../../../src/games/grimoire/rules/tags.ts';
import { playFloor } from '../../balance/grimoire.ts';
import {
  chatResponse,
  errorResponse,
  FLOOR,
  functionCallResponse,
  geminiResponse,
  KEY,
  startModelServer,
} from '../../support/model-server.ts';

const REPORT = reportOf(playFloor('asked', 'Brawler'));
let server = null;
beforeEach(async () => {
  server = await startModelServer();
});
afterEach(() => server.stop());

const gemini = (key = KEY) =>
  geminiDirector({ key, address: server.address, textModel: 'text-model', imageModel: 'image-model' });
const local = (path = '') => localDirector(server.address + path, 'llama');

function ask(director, answer, client = new DirectorClient()) {
  server.answers.push(answer);
  return client.requestFloor(async () => director, 'asked', REPORT);
}

const fallback = (cause) => ({
  manifest: writeFloor('asked', REPORT),
  author: 'the built-in director',
  fallbackReason: expect.stringContaining(cause),
});

test('the report holds all that a director needs', () => {
  expect(REPORT).toMatchObject({
    stage_number: 2,
    combat_style: 'aggressive',
    dominant_element: 'arcane',
    equipped_spells: [{ ...FIRST_SPELL, slot: 1 }],
    previous_manifest: { tileset: 'dungeon' },
    hp_left: 180,
  });
  const sources = Object.values(REPORT.damage_taken_by_source).reduce((sum, amount) => sum + amount);
  expect([Math.abs(sources - REPORT.hp_lost) < 3, REPORT.seconds_to_clear > 20]).toEqual([true, true]);
});

test('Gemini is made to call one function with a strict schema, and the key travels only in its header', async () => {
  expect(await ask(gemini(), functionCallResponse(FLOOR))).toMatchObject({
    manifest: FLOOR,
    author: 'Gemini (text-model)',
    fallbackReason: '',
  });
  const [{ url, path, headers, body }] = server.requests;
  const [{ name, parametersJsonSchema: schema }] = body.tools[0].functionDeclarations;
  expect(path).toBe('/v1beta/models/text-model:generateContent');
  expect(body.toolConfig.functionCallingConfig).toEqual({ mode: 'ANY', allowedFunctionNames: [name] });
  expect(schema).toMatchObject({
    type: 'object',
    required: Object.keys(FLOOR),
    properties: { new_spell: { properties: { tags: { items: { enum: TAG_IDS } } } } },
  });
  expect(JSON.parse(body.contents[0].parts[0].text)).toEqual(REPORT);
  expect(JSON.stringify([url, body, Object.keys(headers)])).not.toMatch(
    new RegExp(`${KEY}|\\$schema|temperature|minimum|x-server-timeout`),
  );
});

test.each([
  ['blocked the request (SAFETY)', { body: { promptFeedback: { blockReason: 'SAFETY' } } }],
  ['empty answer', { body: { candidates: [] } }],
  ['garbled its function call', geminiResponse([], 'MALFORMED_FUNCTION_CALL')],
  ['safety filter', geminiResponse([], 'SAFETY')],
  [
    'ran out of tokens',
    geminiResponse([{ functionCall: { name: 'write_floor', args: FLOOR } }], 'MAX_TOKENS'),
  ],
  ['answered in words', geminiResponse([{ text: 'Here is a floor!' }])],
  ['no enemy or no spell', functionCallResponse({ enemy_spawns: 'many', new_spell: 7 })],
  ['no model called "text-model"', errorResponse(404, 'Not found')],
  ['HTTP 400: The schema has too many states', errorResponse(400, 'The schema has too many states.')],
  ['HTTP 403: Consumer [key] is suspended', errorResponse(403, `Consumer ${KEY} is suspended`)],
  ['HTTP 502', { status: 502, body: '<h1>Bad Gateway</h1>' }],
  ['not JSON', { body: '<html>' }],
  ['could not be read', { body: { candidates: [{ content: { parts: [null] } }] } }],
])('when Gemini fails with "%s", the built-in director answers', async (cause, answer) => {
  expect(await ask(gemini(), answer)).toEqual(fallback(cause));
  expect(server.requests.length).toBe(1);
});

test('the fallback reason names a wrong key or an unreachable server', async () => {
  expect(await ask(gemini('wrong'))).toEqual(fallback('refused the key'));
  expect(await ask(gemini('klucz ż'))).toEqual(fallback('Paste it again'));
  server.stop();
  expect([await ask(gemini()), await ask(local())]).toEqual([
    fallback('Gemini could not be reached'),
    fallback('OLLAMA_ORIGINS'),
  ]);
});

test('after a 429, Gemini is not called again until its retry delay has passed', async () => {
  const client = new DirectorClient();
  const answer = errorResponse(429, 'Quota', [
    { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '41.3s' },
  ]);
  expect(await ask(gemini(), answer, client)).toEqual(fallback('a rest of 42 s'));
  expect(await ask(gemini(), functionCallResponse(FLOOR), client)).toEqual(fallback('over its quota'));
  expect(server.requests.length).toBe(1);
});

test.each([
  ['Gemini', gemini],
  ['a local model', local],
])('when %s never answers, the built-in director does', async (_, load) => {
  expect(await ask(load(), { after: new Promise(() => {}) }, new DirectorClient(200))).toEqual(
    fallback('did not answer within 0.2 s'),
  );
});

test('an icon request has the name, tags and element, and NO_IMAGE is reported', async () => {
  server.answers.push(
    geminiResponse([{ text: 'Here' }, { inlineData: { mimeType: 'image/png', data: btoa('pixels') } }]),
    geminiResponse([], 'NO_IMAGE'),
  );
  const picture = await gemini().generateIcon(FLOOR.new_spell, new AbortController().signal);
  const [{ path, body }] = server.requests;
  expect([picture.type, await picture.text(), path, body.generationConfig.responseModalities]).toEqual([
    'image/png',
    'pixels',
    '/v1beta/models/image-model:generateContent',
    ['IMAGE'],
  ]);
  expect(body.contents[0].parts[0].text).toMatch(/Bee.*venom.*BEAM, POISON/);
  await expect(gemini().generateIcon(FLOOR.new_spell, new AbortController().signal)).rejects.toThrow(
    'drew no image',
  );
});

test.each(['', '/', '/v1', '/v1/chat/completions'])(
  'a local address that ends in "%s" is asked for JSON by schema',
  async (path) => {
    const chatty = `<think>{maybe}</think>Sure!\n\`\`\`json\n${JSON.stringify(FLOOR)}\n\`\`\``;
    expect(await ask(local(path), chatResponse(chatty))).toMatchObject({
      manifest: FLOOR,
      author: 'the local model (llama)',
    });
    expect(server.requests).toMatchObject([
      {
        path: '/v1/chat/completions',
        body: {
          model: 'llama',
          response_format: { type: 'json_schema', json_schema: { schema: { type: 'object' } } },
        },
      },
    ]);
    expect(server.requests[0].body).not.toHaveProperty('tool_choice');
  },
);

test.each([
  ['not JSON', chatResponse('I would rather not.')],
  ['ran out of tokens', chatResponse('{"floor', 'length')],
  ['not a chat completion', { body: { choices: [] } }],
  ['HTTP 404: model "llama" not found', errorResponse(404, 'model "llama" not found')],
])('when a local model fails with "%s", the built-in director answers', async (cause, answer) => {
  expect(await ask(local(), answer)).toEqual(fallback(cause));
});
