/**
 * A loopback mock of Gemini's REST API and of an OpenAI-style server. It sends the responses that a test
 * queues.
 */

import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { cors } from 'hono/cors';

export const KEY = 'test-key-5ecret';

export const FLOOR = {
  floor_name: 'The <i>Sticky</i> Folio',
  tileset: 'honey',
  enemy_spawns: [{ archetype: 'fast_skitter', count: 130, modifiers: [] }],
  immune_element: 'fire',
  new_spell: {
    name: '<b>Bee</b> Line',
    element: 'venom',
    tags: ['BEAM', 'POISON'],
    damage: 20,
    speed: 9,
    cooldown: 0.5,
  },
  stage_message: 'Hello <img src=x onerror="document.title=1">',
  player_hp_scale: 1,
};

export const geminiResponse = (parts, finishReason = 'STOP') => ({
  body: { candidates: [{ content: { role: 'model', parts }, finishReason }] },
});
export const functionCallResponse = (args) =>
  geminiResponse([{ functionCall: { name: 'write_floor', args } }]);
export const chatResponse = (content, finish_reason = 'stop') => ({
  body: { choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason }] },
});
export const errorResponse = (code, message, details = []) => ({
  status: code,
  body: { error: { code, message, details } },
});

const WRONG_KEY = errorResponse(400, 'API key not valid. Please pass a valid API key.', [
  { '@type': 'type.googleapis.com/google.rpc.ErrorInfo', reason: 'API_KEY_INVALID' },
]);

/**
 * If an answer has a promise in `after`, the answer is held back until the promise settles. Warm-up requests
 * are listed separately, and use up no answer.
 */
export async function startModelServer({ allowsPages = true } = {}) {
  const requests = [];
  const answers = [];
  const warmUps = [];
  let onRequest = () => {};
  const app = new Hono();
  if (allowsPages) app.use(cors());
  app.all('*', async (context) => {
    const { req } = context;
    const request = {
      url: req.url,
      path: req.path,
      headers: req.header(),
      body: req.method === 'POST' ? await req.json() : null,
    };
    if (request.body?.max_tokens === 1) {
      warmUps.push(request);
      return context.json(chatResponse('{', 'length').body);
    }
    requests.push(request);
    const isWrongKey = request.path.startsWith('/v1beta') && request.headers['x-goog-api-key'] !== KEY;
    const {
      status = 200,
      body,
      after,
      hangsUp,
    } = isWrongKey ? WRONG_KEY : (answers.shift() ?? errorResponse(404, 'No answer is queued'));
    onRequest();
    await after;
    if (hangsUp) context.env.incoming.socket.destroy();
    return typeof body === 'string' ? context.text(body, status) : context.json(body, status);
  });
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  return {
    address: `http://127.0.0.1:${server.address().port}`,
    requests,
    warmUps,
    answers,
    /** Resolves once the server has received another request, not counting a warm-up. */
    nextRequest: () => new Promise((resolve) => (onRequest = resolve)),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
