/** What a timedemo draws: a lab scene, a bot's game or a replay. These runs are never saved or sent. */

import type { PageContext } from '../../app/context.ts';
import type { Game } from '../../app/game.ts';
import { Messages } from '../../app/messages.ts';
import { listOf, oneOf, readQuery } from '../../app/parameters.ts';
import { Store } from '../../app/storage/store.ts';
import { DEFAULT_BINDINGS } from '../../engine/input/bindings.ts';
import type { Layers } from '../../engine/render/layer.ts';
import { parseReplay } from '../../engine/replay/parse-replay.ts';
import { Playback } from '../../engine/replay/playback.ts';
import { decodeAnyReplay, decodeReplay } from '../../engine/replay/replay.ts';
import type { CommandSource } from '../../engine/sim/command.ts';
import type { World } from '../../engine/sim/rules.ts';
import { clockTime } from '../../engine/sim/time.ts';
import { SCENE_KNOBS } from '../../games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../games/crypt/scenes/pilots/pilot.ts';
import { buildScene, createScene, type SceneWorld } from '../../games/crypt/scenes/world.ts';
import { GAMES, type GameEntry, gameIdOf } from '../../games/registry.ts';
import { createLabGame, type DrawingSettings, drawingSettingsOf } from '../scene/lab-game.ts';
import { DEFAULT_KNOBS, knobsIn } from '../scene/settings.ts';
import { RequestError } from '../statistics/request-error.ts';

import { DRAWING_PARAMETERS, gameIn } from './scene-query.ts';

export interface WorkloadRun {
  readonly world: World;
  readonly source: CommandSource<World, unknown>;
  /** The tick from which `--from` counts, if that is not the world's first tick. */
  readonly originTick?: number;
  stepped?(): void;
}

export interface Workload {
  readonly game: Game<World, unknown, Layers>;
  readonly drawing: DrawingSettings;
  /** Creates the same run each time. That can be slow, so the generator yields its progress from 0 to 1. */
  createRun(): Generator<number, WorkloadRun>;
  /** A run that uses the same code, and is quick to build. */
  createWarmUp(): WorkloadRun;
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

export async function loadWorkload(queryText: string, replayText: string | undefined): Promise<Workload> {
  const query = new URLSearchParams(queryText);
  if (replayText !== undefined)
    return replayWorkload(parseReplay(new TextEncoder().encode(replayText)), query);
  const id = gameIn(query);
  const seed = query.get('seed') ?? '';
  if (id === 'lab') return labWorkload(seed, query);
  const scene = new URLSearchParams([...query].filter(([name]) => Object.hasOwn(SCENE_KNOBS, name)));
  return gameWorkload(GAMES[id], query, ({ rules }) => ({
    world: rules.create(seed, rules.version, String(scene)),
    source: rules.createBot(seed),
  }));
}

function labWorkload(seed: string, query: URLSearchParams): Workload {
  const given = { ...DEFAULT_KNOBS, ...knobsIn(query), seed };
  const settings = { ...given, pilot: given.pilot === 'human' ? 'bot' : given.pilot } as const;
  const runOf = (world: SceneWorld) => ({ world, source: () => pilotScene(world) });
  return {
    game: createLabGame(() => settings, isolatedPage()),
    drawing: drawingSettingsOf(settings),
    *createRun() {
      return runOf(yield* buildScene(seed, settings));
    },
    createWarmUp: () => runOf(createScene(seed, { ...settings, minute: 0 })),
  };
}

function replayWorkload(file: unknown, query: URLSearchParams): Promise<Workload> {
  return gameWorkload(GAMES[gameIdOf(decodeAnyReplay(file).game)], query, ({ rules }) => {
    const playback = new Playback(rules, decodeReplay(rules, file));
    return {
      world: playback.world,
      source: () => playback.nextCommand(),
      originTick: 0,
      stepped() {
        playback.checkStep();
        const { divergence } = playback;
        if (divergence)
          throw new RequestError(`The replay does not match its hashes at ${clockTime(divergence.tick)}.`);
      },
    };
  });
}

async function gameWorkload(
  entry: GameEntry,
  query: URLSearchParams,
  startRun: (game: Workload['game']) => WorkloadRun,
): Promise<Workload> {
  const game = (await entry.loadView())(isolatedPage());
  const parameters = { ...DRAWING_PARAMETERS, hide: listOf(oneOf(Object.keys(game.graphics.layers))) };
  const { hide = [], pixelRatio = 'auto' } = readQuery(parameters, query);
  function* createRun(): Generator<number, WorkloadRun> {
    yield 0;
    return startRun(game);
  }
  return {
    game,
    drawing: { hide, pixelRatio, overdraw: false },
    createRun,
    createWarmUp: () => startRun(game),
  };
}
