/** Plays a player's replay of Crypt Shuffle or Horde, and measures it as a sweep measures a bot's run. */

import * as v from 'valibot';
import { quoted } from '../../../app/parameters.ts';
import { SIZE, type Size, sizeText, ticksText } from '../../../app/unit-parameters.ts';
import { Playback } from '../../../engine/replay/playback.ts';
import { decodeAnyReplay, decodeReplay, type Replay } from '../../../engine/replay/replay.ts';
import { fitsInSnapshot } from '../../../engine/replay/snapshot.ts';
import { runToEnd } from '../../../engine/sim/generators.ts';
import type { Rules } from '../../../engine/sim/rules.ts';
import { secondsIn } from '../../../engine/sim/time.ts';
import { HORDE_RULES } from '../../../games/crypt/horde/rules/index.ts';
import { CRYPT_RULES } from '../../../games/crypt/rules/index.ts';
import { viewExtent } from '../../../games/crypt/rules/view-extent.ts';
import type { CryptAction } from '../../../games/crypt/rules/world.ts';
import type { Scene } from '../../../games/crypt/scenes/knobs.ts';
import { type Snapshot, takeSnapshot } from '../../../games/crypt/scenes/snapshot.ts';
import { type SceneWorld, setUpScene } from '../../../games/crypt/scenes/world.ts';
import { count } from '../../statistics/format.ts';
import { RequestError } from '../../statistics/request-error.ts';
import { BASE_SCREEN, BASE_SETTING } from '../pure/request.ts';
import { type Build, buildOf } from '../pure/run.ts';
import { type Series, SeriesRecorder } from '../pure/run-series.ts';

export interface PlayerRun {
  readonly game: string;
  /** The version of the game's rules that the run was recorded under. */
  readonly rules: number;
  readonly seed: string;
  /** `survived` means that the replay ends while the player is alive. */
  readonly outcome: 'died' | 'survived';
  /** Counted as for the bots, from the start of the scene or from the takeover. */
  readonly survivalSeconds: number;
  readonly level: number;
  readonly kills: number;
  readonly build: Build;
  /** The time on the game's clock at which `series` begins. The series covers the whole run. */
  readonly startSeconds: number;
  readonly series: Omit<Series, 'tickMs'>;
}

export interface PlayedReplay {
  readonly player: PlayerRun;
  readonly scene: Scene;
  /** The player's world at the moment from which the bots take over. */
  readonly takeover?: Snapshot;
}

/** The standard game is played by its own step, in a world that also has the fields of the standard scene. */
const STANDARD_RULES: Rules<SceneWorld, CryptAction> = {
  ...CRYPT_RULES,
  create: (seed, version) => runToEnd(setUpScene(CRYPT_RULES.create(seed, version), BASE_SETTING)),
};
const RULES: readonly Rules<SceneWorld, CryptAction>[] = [STANDARD_RULES, HORDE_RULES];

/**
 * `value` is a replay file's JSON, and `from` is the tick of the takeover. Yields the progress from 0 to 1.
 * Throws a FileError or a RequestError.
 */
export function* playReplay(value: unknown, from?: number): Generator<number, PlayedReplay> {
  const { game } = decodeAnyReplay(value);
  const rules = RULES.find(({ id }) => id === game);
  if (!rules)
    throw new RequestError(
      `The run is of another game (${quoted(game)}). The bots play only Crypt Shuffle and Horde.`,
    );
  const replay = decodeReplay(rules, value);
  const playback = new Playback(rules, replay);
  const { world } = playback;
  const firstTick = world.tick;
  if (from !== undefined && from < firstTick) refuseFrom(from, 'starts', firstTick);

  const screen = screenOf(replay);
  const recorder = new SeriesRecorder(world);
  const endingOf = () => ({ tick: world.tick, series: recorder.seriesUpTo(world) });
  let death: ReturnType<typeof endingOf> | undefined;
  let takeover: Snapshot | undefined;
  for (let command = playback.nextCommand(); command; command = playback.nextCommand()) {
    // Before the first step, the world has not yet been told the player's screen.
    if (world.tick === from && world.phase === 'playing')
      takeover = handOver(
        from === firstTick ? { ...world, view: viewExtent(screen.width, screen.height) } : world,
      );
    rules.step(world, command);
    playback.checkStep();
    // Horde plays on for a few seconds after the player's death.
    if (!death) recorder.record(world);
    if (world.phase === 'gameOver') death ??= endingOf();
    yield playback.steps / replay.tape.steps;
  }
  if (playback.divergence)
    throw new RequestError(
      `The replay diverges from its own hashes by ${ticksText(playback.divergence.tick)}, so its run is unknown. "crypt-shuffle verify" says more.`,
    );

  const {
    tick,
    series: { tickMs: _, ...series },
  } = death ?? endingOf();
  if (from !== undefined && from >= tick) refuseFrom(from, 'ends', tick);
  if (tick === firstTick) throw new RequestError('The replay ends before any time has passed.');
  const player: PlayerRun = {
    game,
    rules: replay.rules,
    seed: replay.seed,
    outcome: death ? 'died' : 'survived',
    survivalSeconds: secondsIn(tick - (from ?? firstTick)),
    level: world.level,
    kills: world.kills,
    build: buildOf(world),
    startSeconds: secondsIn(firstTick),
    series,
  };
  const scene = { ...world.scene, screen };
  world.enemies.dispose();
  return { player, scene, takeover };
}

function refuseFrom(from: number, verb: 'starts' | 'ends', tick: number): never {
  throw new RequestError(
    `--from is ${ticksText(from)}, and the run ${verb} at ${ticksText(tick)} on the game's clock.`,
  );
}

function handOver(world: SceneWorld): Snapshot {
  if (fitsInSnapshot(world)) return takeSnapshot(world);
  throw new RequestError(
    `--from cannot hand a world of ${count(world.enemies.count)} enemies to the bots. Leave it out.`,
  );
}

/** Enemies spawn outside the view, so the bots get the screen that the player started with. */
function screenOf({ tape }: Replay<CryptAction>): Size {
  const size = tape.actions.map(([, action]) => action).find((action) => action.type === 'resize');
  const result = size && v.safeParse(SIZE.schema, sizeText(size));
  return result?.success ? result.output : BASE_SCREEN;
}
