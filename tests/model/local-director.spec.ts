/**
 * Tests the local director against a real llama-server. The model has random weights, so the server's grammar
 * turns it into a fuzzer of our schema.
 */

import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { requestFloor } from '../../src/games/grimoire/directors/client.ts';
import { LocalDirector } from '../../src/games/grimoire/directors/local.ts';
import { INSTRUCTIONS } from '../../src/games/grimoire/directors/prompt.ts';
import { createBot } from '../../src/games/grimoire/rules/bot.ts';
import { MAX_ENEMIES } from '../../src/games/grimoire/rules/data.ts';
import { enemyCount, LIMITS } from '../../src/games/grimoire/rules/manifest.ts';
import { reportOf } from '../../src/games/grimoire/rules/report.ts';
import {
  COOLDOWN_SECONDS,
  damageRange,
  MAX_TAGS,
  SPELL_TILES_PER_SECOND,
} from '../../src/games/grimoire/rules/spells.ts';
import { step } from '../../src/games/grimoire/rules/step.ts';
import { create } from '../../src/games/grimoire/rules/world.ts';
import { startLlamaServer } from './llama-server.ts';
import { CONTEXT_TOKENS, randomModel } from './random-model.ts';

const KEY = 'test-key-5ecret';
const MODEL = randomModel('fuzzer');
/** One slot and one thread, so that a sampling seed gives the same answer in every run. */
const FLAGS = ['--parallel', '1', '--threads', '1', '--api-key', KEY, '--alias', 'random'];

let server = null;
beforeAll(async () => {
  server = await startLlamaServer(MODEL, [...FLAGS, '--ctx-size', String(CONTEXT_TOKENS)]);
});
afterAll(() => server?.stop());

const directorAt = (address, key = KEY) =>
  new LocalDirector({
    address,
    key,
    model: '',
    page: { hostname: 'localhost', isCrossOriginIsolated: false },
  });
const ask = (director, world = create('fuzzed')) =>
  requestFloor(async () => director, { seed: world.seed, report: reportOf(world), limitSeconds: 60 });
const act = (world, action) => step(world, { moveX: 0, moveY: 0, actions: [action] });

/** Gives each request its own sampling seed, and collects the server's unrepaired answers. */
function watchAnswers() {
  const answers = [];
  const send = fetch;
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, request) => {
    const body = JSON.stringify({ ...JSON.parse(request.body), seed: answers.length });
    const response = await send(url, { ...request, body });
    answers.push(await response.clone().json());
    return response;
  });
  onTestFinished(() => spy.mockRestore());
  return answers;
}

async function startOwnServer(contextTokens) {
  const own = await startLlamaServer(MODEL, [...FLAGS, '--ctx-size', String(contextTokens)]);
  onTestFinished(() => own.stop());
  return own;
}

/** The names of the fields of a model's answer that are outside the rules' bounds. */
function outOfBounds({ new_spell: spell, enemy_spawns: spawns, ...floor }, stage) {
  const rangeOf = ({ min, max }) => [min, max];
  const fields = [
    ['floor_name', [...floor.floor_name].length, 1, LIMITS.nameLength],
    ['stage_message', [...floor.stage_message].length, 1, LIMITS.messageLength],
    ['player_hp_scale', floor.player_hp_scale, ...rangeOf(LIMITS.hpScale)],
    ['enemy_spawns', spawns.length, 1, LIMITS.groups],
    ...spawns.map(({ count }) => ['count', count, 1, MAX_ENEMIES]),
    ...spawns.map(({ modifiers }) => ['modifiers', modifiers.length, 0, LIMITS.modifiers]),
    ['name', [...spell.name].length, 1, LIMITS.nameLength],
    ['tags', spell.tags.length, 1, MAX_TAGS],
    ['damage', spell.damage, ...damageRange(stage)],
    ['speed', spell.speed, ...rangeOf(SPELL_TILES_PER_SECOND)],
    ['cooldown', spell.cooldown, ...rangeOf(COOLDOWN_SECONDS)],
  ];
  return fields.filter(([, value, min, max]) => !(value >= min && value <= max)).map(([name]) => name);
}

test('all twenty answers are within the bounds, and become floors that a bot can play', async () => {
  const director = directorAt(server.address);
  const answers = watchAnswers();
  const world = create('fuzzed');
  const bot = createBot('fuzzed', 'brawler');
  act(world, { type: 'start' });
  for (let stage = 2; stage <= 21; stage++) {
    world.phase = 'writing';
    const { manifest, author, fallbackReason } = await ask(director, world);
    expect({ stage, author, fallbackReason }).toEqual({
      stage,
      author: 'the local model',
      fallbackReason: '',
    });

    expect(outOfBounds(JSON.parse(answers.at(-1).choices[0].message.content), stage)).toEqual([]);

    act(world, { type: 'manifest', manifest, author, excuse: '' });
    act(world, { type: 'equip', slot: 1 });
    expect([world.stage, world.phase, world.enemies.count]).toEqual([
      stage,
      'playing',
      enemyCount(manifest.enemy_spawns),
    ]);
    while (world.tally.dealt.every((amount) => amount === 0) && world.tally.ticks < 3600) {
      world.seeker.hp = world.seeker.maxHp;
      step(world, bot(world));
    }
    expect(Math.max(...world.tally.dealt)).toBeGreaterThan(0);
  }
  expect(new Set(answers.map(({ choices }) => choices[0].message.content)).size).toBe(20);
});

test('after a warm-up, the server has the instructions in its cache', async () => {
  const fresh = await startOwnServer(CONTEXT_TOKENS);
  const director = directorAt(fresh.address);
  const answers = watchAnswers();
  await director.warmUp();
  await ask(director);
  // This model has one token for each byte.
  expect(answers.at(-1).timings.cache_n).toBeGreaterThan(INSTRUCTIONS.length);
});

test("the server's models are listed", async () => {
  expect(await directorAt(server.address).listModels(AbortSignal.timeout(10_000))).toEqual(['random']);
});

test('the reason given tells apart a missing key, a wrong key, a small context and a stopped server', async () => {
  const cramped = await startOwnServer(512);
  const reasonAt = async (address, key) => (await ask(directorAt(address, key))).fallbackReason;
  const reasons = [
    await reasonAt(cramped.address, ''),
    await reasonAt(cramped.address, 'wrong'),
    await reasonAt(cramped.address),
  ];
  await cramped.stop();
  expect([...reasons, await reasonAt(cramped.address)]).toEqual(
    [/needs a key/, /refused the key/, /HTTP 400: .*context size/, /Check that it is running\.$/].map(
      (text) => expect.stringMatching(text),
    ),
  );
});
