/** Implements `cryptShuffle.profile` and `cryptShuffle.timedemo`. */

import type { ProfilerApi } from '../../app/page-api.ts';
import { oneOf, type Parameter, readQuery, textUpTo, whole } from '../../app/parameters.ts';
import { nextFrame } from '../../engine/loop/slices.ts';
import { KNOBS } from '../scene/settings.ts';
import { RequestError } from '../statistics/request-error.ts';
import { markupInPage } from '../view/report-file.ts';
import { KEPT_FRAMES } from './live-profile.ts';
import { OUTPUT_NAMES, OUTPUTS, type OutputName, type Profile } from './outputs.ts';
import type { PageProfiler } from './page-profiler.ts';
import { DEFAULT_FRAMES, DEFAULT_REQUEST, OPTIONS } from './pure/request.ts';

/** If the game has not ticked for this long, `profile()` reports the frames that it has. */
const STILL_MS = 1000;
const FORMAT = oneOf(OUTPUT_NAMES);
const QUERY = textUpTo(10_000);

export function scriptApiOf(profiler: PageProfiler): ProfilerApi {
  return {
    profile: (options = {}) => profileLivePlay(profiler, options),
    timedemo: (options = {}) => runTimedemo(profiler, options),
  };
}

async function profileLivePlay(profiler: PageProfiler, options: object): Promise<unknown> {
  const parameters = { frames: whole(1, KEPT_FRAMES), format: FORMAT };
  const { frames = DEFAULT_FRAMES, format } = readOptions(parameters, options);
  const stopRecording = profiler.record();
  try {
    await waitForFrames(profiler, frames);
    const profile = profiler.liveProfile();
    if (!profile)
      throw new RequestError('No frame was drawn, because the game is paused or waits for a choice.');
    return outputOf(profile, format);
  } finally {
    stopRecording();
  }
}

async function runTimedemo(profiler: PageProfiler, options: { replay?: string }): Promise<unknown> {
  const { replay, ...rest } = options;
  const parameters = {
    ...OPTIONS,
    scene: QUERY,
    vs: QUERY,
    budget: KNOBS.budget,
    against: QUERY,
    format: FORMAT,
  };
  const { against, format, ...changes } = readOptions(parameters, rest);
  if (replay !== undefined && changes.scene !== undefined)
    throw new RequestError('Give a scene or a replay, and not both.');
  const isOtherScene = replay !== undefined || changes.scene !== undefined;
  const profile = await profiler.measure({
    ...(isOtherScene ? { ...DEFAULT_REQUEST, ...changes } : profiler.requestFor(changes)),
    ...(replay !== undefined && { replay: { name: 'replay.json', text: replay } }),
    ...(against !== undefined && { against: { name: against, url: new URL(against, location.href).href } }),
  });
  if (!profile) throw new RequestError(profiler.problem ?? 'The timedemo was stopped.');
  return outputOf(profile, format);
}

async function waitForFrames({ stage, live }: PageProfiler, count: number): Promise<void> {
  let lastTick = stage.loop.world?.tick;
  let stillSinceMs = performance.now();
  while (live.frames.length < count && performance.now() - stillSinceMs < STILL_MS) {
    await nextFrame();
    const tick = stage.loop.world?.tick;
    if (tick !== lastTick) stillSinceMs = performance.now();
    lastTick = tick;
  }
}

/** Each option is read in the same way as the command's flag of that name. */
function readOptions<Table extends Record<string, Parameter<unknown>>>(table: Table, options: object) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const unknown = given.find(([name]) => !Object.hasOwn(table, name));
  if (unknown)
    throw new RequestError(`There is no option "${unknown[0]}". Allowed: ${Object.keys(table).join(', ')}.`);
  return readQuery(
    table,
    given.map(([name, value]) => [name, String(value)] as [string, string]),
  );
}

function outputOf(profile: Profile, format: OutputName = 'json'): unknown {
  return format === 'json' ? profile.report : OUTPUTS[format].write(profile, markupInPage);
}
