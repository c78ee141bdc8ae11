import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { requestFloor } from '../../../src/games/grimoire/directors/client.ts';
import { GeminiDirector } from '../../../src/games/grimoire/directors/gemini.ts';
import { LocalDirector } from '../../../src/games/grimoire/directors/local.ts';
import { mixedContentAdvice } from '../../../src/games/grimoire/directors/mixed-content.ts';
import { INSTRUCTIONS } from '../../../src/games/grimoire/directors/prompt.ts';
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
afterEach(() => {
  vi.useRealTimers();
  server.stop();
});

const gemini = (key = KEY, settings = {}) =>
  new GeminiDirector({
    key,
    address: server.address,
    textModel: 'text-model',
    imageModel: 'image-model',
    ...settings,
  });
const local = (path = '', settings = {}) =>
  new LocalDirector({
    address: server.address + path,
    model: 'llama',
    key: '',
    page: { hostname: 'localhost', isCrossOriginIsolated: false },
    ...settings,
  });

function ask(director, answer = [], request = {}) {
  server.answers.push(...[answer].flat());
  return requestFloor(async () => director, { seed: 'asked', report: REPORT, limitSeconds: 60, ...request });
}

/** The paths of the lists, free strings and numbers in a schema that lack a bound. */
function unbounded(schema, path = '') {
  if (schema.enum) return [];
  if (schema.type === 'object')
    return Object.entries(schema.properties).flatMap(([name, field]) => unbounded(field, `${path}.${name}`));
  const needed = { array: ['minItems', 'maxItems'], string: ['minLength', 'maxLength'] }[schema.type] ?? [
    'minimum',
    'maximum',
  ];
  return [
    ...(needed.every((key) => key in schema) ? [] : [path]),
    ...(schema.items ? unbounded(schema.items, path) : []),
  ];
}

const quotaResponse = (message, quotaId) =>
  errorResponse(429, message, [
    { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId }] },
    { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '41.3s' },
  ]);
const CHAT_FLOOR = chatResponse(JSON.stringify(FLOOR));
const NEVER = { after: new Promise(() => {}) };

/** The server is real, so only the timers that the directors set are fake. */
const useFakeClock = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });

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
    required: expect.arrayContaining(Object.keys(FLOOR)),
    properties: { new_spell: { properties: { tags: { items: { enum: TAG_IDS } } } } },
  });
  expect(JSON.parse(body.contents[0].parts[0].text)).toEqual(REPORT);
  expect(JSON.stringify([url, body, Object.keys(headers)])).not.toMatch(
    new RegExp(`${KEY}|\\$schema|temperature|maxLength|x-server-timeout`),
  );
  expect(unbounded(schema)).toEqual(['.floor_name', '.new_spell.name', '.stage_message']);
  expect(body.generationConfig).toEqual({
    maxOutputTokens: 6000,
    thinkingConfig: { thinkingLevel: 'MINIMAL' },
  });
});

test('a Gemini model that refuses a level of thinking or the bounds is asked for less, and only once', async () => {
  const director = gemini();
  const noLevel = errorResponse(400, 'Thinking level is not supported for this model.');
  const tooComplex = errorResponse(400, 'Request contains an invalid argument.');
  const answers = [
    await ask(director, [noLevel, noLevel, tooComplex, functionCallResponse(FLOOR)]),
    await ask(director, functionCallResponse(FLOOR)),
  ];
  expect(answers).toMatchObject([{ manifest: FLOOR }, { manifest: FLOOR }]);
  expect(
    server.requests.map(({ body }) => [
      body.generationConfig.thinkingConfig,
      JSON.stringify(body.tools).includes('maxItems'),
    ]),
  ).toEqual([
    [{ thinkingLevel: 'MINIMAL' }, true],
    [{ thinkingLevel: 'LOW' }, true],
    [{ thinkingBudget: 0 }, true],
    [{ thinkingBudget: 0 }, false],
    [{ thinkingBudget: 0 }, false],
  ]);
});

test('a request that Gemini refuses in any form is reported, and the next floor is asked for with bounds again', async () => {
  const director = gemini();
  const refusal = errorResponse(400, 'User location is not supported.');
  expect(await ask(director, [refusal, refusal])).toEqual(
    fallback('HTTP 400: User location is not supported'),
  );
  await ask(director, functionCallResponse(FLOOR));
  expect(JSON.stringify(server.requests[2].body.tools)).toContain('maxItems');
});

test.each([
  ['blocked the request (SAFETY)', { body: { promptFeedback: { blockReason: 'SAFETY' } } }],
  ['garbled its function call', geminiResponse([], 'MALFORMED_FUNCTION_CALL')],
  ['safety filter', geminiResponse([], 'SAFETY')],
  [
    'ran out of tokens',
    geminiResponse([{ functionCall: { name: 'write_floor', args: FLOOR } }], 'MAX_TOKENS'),
  ],
  ['answered in words', geminiResponse([{ text: 'Here is a floor!' }])],
  ['no enemy or no spell', functionCallResponse({ enemy_spawns: 'many', new_spell: 7 })],
  ['no model called "text-model"', errorResponse(404, 'models/text-model is not found')],
  ['answered HTTP 404', { status: 404, body: '<h1>Not Found</h1>' }],
  [
    'no quota for "text-model"',
    quotaResponse('Quota exceeded for metric: requests, limit: 0, model: x', 'RequestsPerDay'),
  ],
  [
    'quota for "text-model" is used up',
    quotaResponse('limit: 20', 'GenerateRequestsPerDayPerProjectPerModel-FreeTier'),
  ],
  ['a wait of 42 s', quotaResponse('limit: 10', 'GenerateRequestsPerMinutePerProjectPerModel-FreeTier')],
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
  expect(() => gemini('klucz ż')).toThrow('Paste it again');
  expect(() => local('', { address: 'http://user:secret@127.0.0.1' })).toThrow('user name');
  expect(await ask(local(), { hangsUp: true })).toEqual(fallback('is running, but dropped the request'));
  expect(() => local('', { address: 'localhost:11434' })).toThrow('must begin with http');
  server.stop();
  expect([
    await ask(gemini()),
    await ask(local()),
    await ask(local('', { page: { hostname: 'example.org', isCrossOriginIsolated: false } })),
    await ask(local('', { page: { hostname: 'localhost', isCrossOriginIsolated: true } })),
  ]).toEqual([
    fallback(`Gemini's proxy at ${new URL(server.address).host} could not be reached`),
    fallback('could not be reached. Check that it is running.'),
    fallback("running, and that this site has Chrome's permission for local network access"),
    fallback('running. If it is, it may not allow this page: see Enable CORS in LM Studio.'),
  ]);
});

test('after a 429, Gemini is not called again until its retry delay has passed', async () => {
  useFakeClock();
  const director = gemini();
  await ask(director, quotaResponse('Quota', 'RequestsPerMinute'));
  vi.advanceTimersByTime(40_000);
  expect(await ask(director, functionCallResponse(FLOOR))).toEqual(
    fallback('over its rate limit for another 2 s'),
  );
  expect(server.requests.length).toBe(1);
  vi.advanceTimersByTime(2000);
  expect(await ask(director)).toMatchObject({ manifest: FLOOR, fallbackReason: '' });
});

test.each([
  ['Gemini', gemini],
  ['a local model', local],
])(
  'when %s never answers, the built-in director does, at the limit or when the player says',
  async (_, load) => {
    useFakeClock();
    const timingOut = ask(load(), NEVER, { limitSeconds: 30 });
    await server.nextRequest();
    await vi.advanceTimersByTimeAsync(29_999);
    expect(await Promise.race([timingOut, 'still waiting'])).toBe('still waiting');
    await vi.advanceTimersByTimeAsync(1);
    expect(await timingOut).toEqual(fallback('did not answer within 30 s'));

    const skip = new AbortController();
    const skipping = ask(load(), NEVER, { skipped: skip.signal });
    await server.nextRequest();
    skip.abort();
    expect(await skipping).toEqual(fallback('You chose not to wait'));
  },
);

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

test('a local request bounds everything, asks for no thinking, and opens as its warm-up and every other floor do', async () => {
  const director = local('', { key: KEY });
  await Promise.all([director.warmUp(), director.warmUp()]);
  await ask(director, CHAT_FLOOR);
  await ask(director, CHAT_FLOOR, { report: { ...REPORT, stage_number: 12 } });
  const [{ body, headers }, late] = server.requests;
  expect(unbounded(body.response_format.json_schema.schema)).toEqual([]);
  expect(late.body.response_format.json_schema.schema.properties.new_spell.properties.damage).toMatchObject({
    minimum: 35,
    maximum: 70,
  });
  expect(body).toMatchObject({
    max_tokens: 2000,
    reasoning_effort: 'none',
    chat_template_kwargs: { enable_thinking: false },
  });
  expect([...server.warmUps, ...server.requests].map((request) => request.body.messages[0].content)).toEqual(
    Array(3).fill(INSTRUCTIONS),
  );
  expect([headers.authorization, INSTRUCTIONS.length < 3600]).toEqual([`Bearer ${KEY}`, true]);
});

const messageResponse = (message) => ({ body: { choices: [{ message, finish_reason: 'stop' }] } });

test.each([
  [
    'in its reasoning, as by LM Studio',
    messageResponse({ content: '', reasoning_content: JSON.stringify(FLOOR), tool_calls: [] }),
  ],
  ['in its reasoning, as by vLLM', messageResponse({ content: null, reasoning: JSON.stringify(FLOOR) })],
  ['beside its reasoning', messageResponse({ content: JSON.stringify(FLOOR), reasoning: '{"a": 1}' })],
  ['after a thought with no opening tag', chatResponse(`So {perhaps}.</think>${JSON.stringify(FLOOR)}`)],
  ['with blank lines up to the limit', chatResponse(JSON.stringify(FLOOR) + '\n'.repeat(500), 'length')],
])('a floor that comes %s is accepted', async (_, answer) => {
  expect(await ask(local(), answer)).toMatchObject({ manifest: FLOOR, fallbackReason: '' });
});

test('a floor that comes once llama.cpp has loaded its model is accepted', async () => {
  useFakeClock();
  const asking = ask(local(), [errorResponse(503, 'Loading model'), CHAT_FLOOR], { limitSeconds: 1e6 });
  await expect
    .poll(() => vi.advanceTimersByTime(1000) && server.requests.length, { timeout: 30_000 })
    .toBe(2);
  expect(await asking).toMatchObject({ manifest: FLOOR, fallbackReason: '' });
});

test('a local server that refuses an effort of thinking is asked for the next, and only once', async () => {
  const director = local();
  const refusals = [
    {
      status: 400,
      body: { object: 'error', message: "reasoning_effort: Input should be 'low', 'medium' or 'high'" },
    },
    errorResponse(400, '"llama" does not support thinking'),
  ];
  await ask(director, [...refusals, CHAT_FLOOR]);
  expect(await ask(director, CHAT_FLOOR)).toMatchObject({ manifest: FLOOR });
  expect(server.requests.map(({ body }) => body.reasoning_effort)).toEqual([
    'none',
    'low',
    undefined,
    undefined,
  ]);
});

const effortsAsked = () => server.requests.map(({ body }) => body.reasoning_effort);

test.each([
  ['no content', chatResponse('')],
  ['blank content', chatResponse(' \n')],
  ['only reasoning', messageResponse({ content: null, reasoning: 'Perhaps {"count": 3} would do.' })],
  ['only reasoning, up to the limit', chatResponse('', 'length')],
])(
  'a local answer with %s is a refusal of that effort of thinking, which is not asked for again',
  async (_, empty) => {
    const director = local();
    expect(await ask(director, [empty, CHAT_FLOOR])).toMatchObject({ manifest: FLOOR, fallbackReason: '' });
    await director.warmUp();
    await ask(director, CHAT_FLOOR);
    expect(effortsAsked()).toEqual(['none', 'low', 'low']);
  },
);

test('an empty answer is remembered even if the player does not wait for the next', async () => {
  const director = local();
  const skip = new AbortController();
  const asking = ask(director, [chatResponse(''), NEVER], { skipped: skip.signal });
  await expect.poll(effortsAsked, { timeout: 30_000 }).toHaveLength(2);
  skip.abort();
  await asking;
  await ask(director, CHAT_FLOOR);
  expect(effortsAsked()).toEqual(['none', 'low', 'low']);
});

test('an answer that is empty at every effort is named, and the next floor starts from the least again', async () => {
  const director = local();
  expect(await ask(director, Array(3).fill(chatResponse('')))).toEqual(fallback('answer was empty'));
  await ask(director, CHAT_FLOOR);
  expect(effortsAsked()).toEqual(['none', 'low', undefined, 'none']);
});

test.each([
  ['no candidate', { body: { candidates: [] } }],
  ['no part', geminiResponse(undefined)],
  ['only a thought', geminiResponse([{ text: 'Hmm.', thought: true }, { text: '' }])],
])(
  'after an answer with %s, Gemini is asked once more, with the next level of thinking',
  async (_, empty) => {
    expect(await ask(gemini(), [empty, functionCallResponse(FLOOR)])).toMatchObject({ manifest: FLOOR });
    expect(await ask(gemini(), [empty, empty])).toEqual(fallback('empty answer'));
    const levels = server.requests.map(({ body }) => body.generationConfig.thinkingConfig.thinkingLevel);
    expect(levels).toEqual(['MINIMAL', 'LOW', 'MINIMAL', 'LOW']);
  },
);

test('on an HTTPS page, an http:// address that cannot be reached is put down to the browser too', async () => {
  server.stop();
  const page = { hostname: 'example.org', isHttps: true, isCrossOriginIsolated: true };
  for (const director of [local('', { page }), gemini(KEY, { isHttpsPage: true })]) {
    expect(await ask(director)).toEqual(
      fallback('Safari blocks an HTTPS page from reaching http://localhost'),
    );
  }
  expect([
    mixedContentAdvice('http://models.example', true),
    mixedContentAdvice('https://localhost', true),
    mixedContentAdvice('http://localhost', false),
  ]).toEqual([expect.stringContaining('Most browsers block'), '', '']);
});

test.each([
  ['not JSON', chatResponse('I would rather not.')],
  ['ran out of tokens', chatResponse('{"floor', 'length')],
  ['not a chat completion', { body: { choices: [] } }],
  ['HTTP 404: model "llama" not found', errorResponse(404, 'model "llama" not found')],
  ['with an error: No models loaded', { body: { error: 'No models loaded.' } }],
  [
    'HTTP 400: The context is 2048',
    { status: 400, body: { object: 'error', message: 'The context is 2048.' } },
  ],
  ['HTTP 404: Not Found', { status: 404, body: { detail: 'Not Found' } }],
  ['HTTP 404.', { status: 404, body: '404 page not found' }],
  ['HTTP 503: Overloaded', errorResponse(503, 'Overloaded')],
  ['HTTP 403: [key] has expired', errorResponse(403, `${KEY} has expired`)],
  ['refused the key', { status: 401, body: { error: 'Unauthorized' } }],
])('when a local model fails with "%s", the built-in director answers', async (cause, answer) => {
  expect(await ask(local('', { key: KEY }), answer)).toEqual(fallback(cause));
  expect(server.requests.length).toBe(1);
});

test("a server's models are listed, also when Ollama has none", async () => {
  server.answers.push(
    { body: { data: [{ id: 'llama' }, { id: 'qwen' }] } },
    { body: { object: 'list', data: null } },
    { body: '<html>' },
  );
  const list = () => local().listModels(new AbortController().signal);
  expect([await list(), await list()]).toEqual([['llama', 'qwen'], []]);
  await expect(list()).rejects.toThrow('not a list of models');
  server.answers.push(NEVER);
  const limit = new AbortController();
  server.nextRequest().then(() => limit.abort());
  await expect(local().listModels(limit.signal)).rejects.toThrow('did not answer in time');
});
