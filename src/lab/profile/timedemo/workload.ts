/** What a timedemo draws: a lab scene, a bot's game or a replay. These runs are never saved or sent. */

import type { PageContext } from '../../../app/context.ts';
import type { Game } from '../../../app/game.ts';
import { Messages } from '../../../app/messages.ts';
import { listOf, oneOf, readQuery } from '../../../app/parameters.ts';
import { Store } from '../../../app/storage/store.ts';
import { sizeText } from '../../../app/unit-parameters.ts';
import { DEFAULT_BINDINGS } from '../../../engine/input/bindings.ts';
import type { Layers } from '../../../engine/render/layer.ts';
import { parseReplay } from '../../../engine/replay/parse-replay.ts';
import { Playback } from '../../../engine/replay/playback.ts';
import { decodeAnyReplay, decodeReplay } from '../../../engine/replay/replay.ts';
import type { CommandSource } from '../../../engine/sim/command.ts';
import type { World } from '../../../engine/sim/rules.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { SCENE_KNOBS, type Scene } from '../../../games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../../games/crypt/scenes/pilots/pilot.ts';
import { buildScene, createScene, type SceneWorld } from '../../../games/crypt/scenes/world.ts';
import { GAMES, type GameId, gameIdOf } from '../../../games/registry.ts';
import { createLabGame, type DrawingSettings, drawingSettingsOf } from '../../scene/lab-game.ts';
import { momentIn } from '../../scene/moment.ts';
import { DEFAULT_KNOBS, KNOBS, knobsIn } from '../../scene/settings.ts';
import { makeDueTurns, sceneBefore } from '../../scene/turns.ts';
import { RequestError } from '../../statistics/request-error.ts';
import { firstTickOf, gameIn } from './scene-query.ts';

export interface WorkloadRun {
  readonly world: World;
  readonly source: CommandSource<World, unknown>;
  /** A replay's playback, which must be told of every step. */
  readonly playback?: Playback<World, unknown>;
}

export interface Workload {
  readonly game: Game<World, unknown, Layers>;
  readonly drawing: DrawingSettings;
  readonly seed: string;
  /** The tick on the game's clock at which the run starts. */
  readonly firstTick: number;
  /** The ticks that the run lasts, if that is known without playing it. An endless run has Infinity. */
  readonly ticks?: number;
  /** Whether `runOf` can take up a world that is under way. */
  readonly canResume: boolean;
  /** Creates the same first world each time. That can be slow, so it yields its progress from 0 to 1. */
  createWorld(): Generator<number, World>;
  /** `steps` is the number of a replay's steps that led to the world. */
  runOf(world: World, steps: number): WorkloadRun;
  /** A run that uses the same code, and has no jump to wait for. */
  createWarmUp(): WorkloadRun;
}

export async function loadWorkload(queryText: string, replayText: string | undefined): Promise<Workload> {
  const query = new URLSearchParams(queryText);
  if (replayText !== undefined)
    return replayWorkload(parseReplay(new TextEncoder().encode(replayText)), query);
  const id = gameIn(query);
  const seed = query.get('seed') ?? '';
  if (id === 'lab') return labWorkload(seed, query);
  const scene = new URLSearchParams([...query].filter(([name]) => Object.hasOwn(SCENE_KNOBS, name)));
  return gameWorkload(id, query, { seed, scene: String(scene) });
}

/** Call this after each step. Throws a RequestError if a replay no longer matches its hashes. */
export function checkStep({ playback }: WorkloadRun): void {
  playback?.checkStep();
  if (playback?.divergence)
    throw new RequestError(`The replay does not match its hashes at ${clockTime(playback.divergence.tick)}.`);
}

function labWorkload(seed: string, query: URLSearchParams): Workload {
  const settings = withBot({ ...DEFAULT_KNOBS, ...knobsIn(query), seed });
  const turns = momentIn(query).turns.map(({ tick, before }) => ({ tick, before: withBot(before) }));
  const first = sceneBefore(0, settings, turns);
  const runOf = (world: SceneWorld) => ({
    world,
    source() {
      makeDueTurns(world, settings, turns);
      return pilotScene(world);
    },
  });
  return {
    game: createLabGame(() => settings, isolatedPage()),
    drawing: drawingSettingsOf(settings),
    seed,
    firstTick: firstTickOf(String(query)),
    ticks: settings.invulnerable && turns.length === 0 ? Number.POSITIVE_INFINITY : undefined,
    canResume: true,
    createWorld: () => buildScene(seed, first),
    runOf,
    createWarmUp: () => runOf(createScene(seed, { ...settings, minute: 0 })),
  };
}

function withBot<Knobs extends Partial<Scene>>(knobs: Knobs): Knobs {
  return knobs.pilot === 'human' ? { ...knobs, pilot: 'bot' } : knobs;
}

async function replayWorkload(file: unknown, query: URLSearchParams): Promise<Workload> {
  const { game: id, seed, rules: version, scene = '' } = decodeAnyReplay(file);
  const workload = await gameWorkload(gameIdOf(id), query, { seed, scene, version });
  const { rules } = workload.game;
  const replay = decodeReplay(rules, file);
  return {
    ...workload,
    ticks: replay.end.tick - workload.firstTick,
    canResume: true,
    runOf(world, steps) {
      const playback = new Playback(rules, replay, world, steps);
      return { world, source: () => playback.nextCommand(), playback };
    },
  };
}

async function gameWorkload(
  id: GameId,
  query: URLSearchParams,
  { seed, scene, version }: { seed: string; scene: string; version?: number },
): Promise<Workload> {
  const { cull, hide, pixelRatio } = {
    ...DEFAULT_KNOBS,
    ...readQuery({ cull: KNOBS.cull, pixelRatio: KNOBS.pixelRatio }, query),
  };
  const drawing = { cull, hide };
  const game: Workload['game'] = (await GAMES[id].loadView())({ ...isolatedPage(), drawing });
  const { rules, graphics } = game;
  Object.assign(drawing, readQuery({ hide: listOf(oneOf(Object.keys(graphics.layers))) }, query));
  if (graphics.pixels && query.has('pixelRatio'))
    throw new RequestError(
      `"pixelRatio" cannot change ${GAMES[id].title}, which always draws ${sizeText(graphics.pixels)} pixels.`,
    );
  const runOf = (world: World) => ({ world, source: rules.createBot(seed) });
  const withoutJump = new URLSearchParams(scene);
  withoutJump.delete('minute');
  return {
    game,
    drawing: { hide: drawing.hide, pixelRatio, overdraw: false },
    seed,
    firstTick: firstTickOf(scene),
    canResume: rules.isBotMemoryless === true,
    *createWorld() {
      yield 0;
      return rules.create(seed, version, scene);
    },
    runOf,
    createWarmUp: () => runOf(rules.create(seed, version, String(withoutJump))),
  };
}

/** The store is never loaded, so nothing is stored and the player's settings cannot change the frames. */
function isolatedPage(): PageContext {
  return {
    store: new Store(),
    messages: new Messages(() => {}),
    effectSettings: () => ({ shakes: true, flashes: true, particleShare: 1 }),
    bindings: () => DEFAULT_BINDINGS,
    play() {},
    refresh() {},
  };
}
