/** Reads a sweep's saved JSON report, of this or any earlier release, as the runs to play again. */

import * as v from 'valibot';
import { ParameterError, quoted, readQuery, unknownIn } from '../../../app/parameters.ts';
import { FileError } from '../../../engine/replay/format.ts';
import { parseFile } from '../../../engine/replay/json-file.ts';
import { COUNT } from '../../../engine/sim/schema.ts';
import { SCENE_KNOBS, type Scene } from '../../../games/crypt/scenes/knobs.ts';
import { RequestError } from '../../statistics/request-error.ts';
import type { Ending } from '../pure/change.ts';
import { labelOf } from '../pure/labels.ts';
import { BASE_SETTING, LIMITS, OPTIONS, REPORT_VERSION } from '../pure/request.ts';

export interface SavedReport {
  /** The first reports did not name their build. */
  readonly build: string | null;
  readonly minutes: number;
  readonly seeds: readonly string[];
  /** Each setting's runs are keyed by the index of their seed in `seeds`. */
  readonly settings: readonly { label: string; scene: Scene; runs: Map<number, Ending> }[];
}

/** The largest sweep writes a report of about this size. */
export const MAX_REPORT_MEGABYTES = 300;
const FORMAT = 'crypt-shuffle stress --format json';

const ENVELOPE = v.object({ version: COUNT, settings: v.object({}), runs: v.array(v.unknown()) });
const REPORT = v.object({
  build: v.optional(v.string()),
  complete: v.optional(v.boolean(), true),
  settings: v.object({
    minutes: v.pipe(v.number(), v.minValue(OPTIONS.minutes.min), v.maxValue(OPTIONS.minutes.max)),
    enemies: v.unknown(),
    layout: v.unknown(),
    invulnerable: v.unknown(),
  }),
  groups: v.optional(v.array(v.object({ label: v.string() })), []),
  runs: v.pipe(
    v.array(
      v.object({
        spawnInterval: v.union([v.string(), v.number()]),
        seed: v.string(),
        outcome: v.picklist(['died', 'survived']),
        survivalSeconds: v.pipe(v.number(), v.minValue(0), v.maxValue(60 * OPTIONS.minutes.max)),
        level: COUNT,
        kills: COUNT,
        peakEnemies: COUNT,
        link: v.nullish(v.string()),
        hash: v.optional(v.string()),
        group: v.optional(COUNT),
      }),
    ),
    v.nonEmpty(),
  ),
});
type Report = v.InferOutput<typeof REPORT>;

/** Throws a FileError or a RequestError. */
export function readSavedReport(bytes: Uint8Array): SavedReport {
  const report = decodeReport(bytes);
  // Short runs finish first, so the runs of a stopped sweep are no fair sample.
  if (!report.complete)
    throw new RequestError('Its sweep was stopped early. Save the report of a whole sweep.');
  const seeds = new Map<string, number>();
  const settings = new Map<string, SavedReport['settings'][number]>();
  for (const [index, run] of report.runs.entries()) {
    const query = sceneQueryOf(run, report);
    const key = `${run.group} ${query}`;
    const setting = settings.get(key) ?? settingOf(query, report.groups[run.group ?? -1]?.label, index);
    settings.set(key, setting);
    const seed = seeds.get(run.seed) ?? seeds.size;
    seeds.set(run.seed, seed);
    setting.runs.set(seed, run);
    if (settings.size > LIMITS.settings) throw new FileError('tooManyEntries', `${LIMITS.settings} settings`);
  }
  const {
    build = null,
    settings: { minutes },
  } = report;
  return { build, minutes, seeds: [...seeds.keys()], settings: [...settings.values()] };
}

function decodeReport(bytes: Uint8Array): Report {
  const value = jsonIn(bytes);
  if (!v.is(ENVELOPE, value)) throw new RequestError(`This is not a report of "${FORMAT}".`);
  if (value.version > REPORT_VERSION) throw new FileError('newer', `report ${value.version}`);
  const result = v.safeParse(REPORT, value, { abortEarly: true });
  if (!result.success) throw new FileError('damaged', v.getDotPath(result.issues[0]) ?? 'runs');
  return result.output;
}

/** A report does not open with the name of a format, so a broken report cannot be told from other text. */
function jsonIn(bytes: Uint8Array): unknown {
  try {
    return parseFile(bytes, FORMAT);
  } catch (error) {
    if (!(error instanceof FileError && ['foreign', 'truncated'].includes(error.fault))) throw error;
    throw new RequestError(`The file is not JSON, or is cut short. Save a report with "${FORMAT}".`);
  }
}

/**
 * A run's link names only the knobs that differed from that build's defaults. A default that has changed
 * since then is therefore part of what the comparison measures. The first reports had no links.
 */
function sceneQueryOf(
  { link, spawnInterval }: Report['runs'][number],
  { settings }: Report,
): URLSearchParams {
  if (link === null)
    throw new RequestError(
      "Its runs took over a player's replay, so they cannot be played again from the report.",
    );
  const { enemies, layout, invulnerable } = settings;
  const first = { spawnInterval, enemies, layout, invulnerable: Number(invulnerable) };
  const query = new URLSearchParams(
    link ?? Object.entries(first).map(([name, value]) => [name, String(value)]),
  );
  for (const name of ['game', 'seed']) query.delete(name);
  return query;
}

function settingOf(query: URLSearchParams, label: string | undefined, runIndex: number) {
  const [unknown] = unknownIn(SCENE_KNOBS, query);
  if (unknown !== undefined) throw new FileError('newer', `the knob ${quoted(unknown)}`);
  try {
    const scene = { ...BASE_SETTING, ...readQuery(SCENE_KNOBS, query) };
    if (scene.pilot === 'human') throw new FileError('damaged', `runs.${runIndex}.link`);
    return { label: label ?? labelOf(scene, { grid: {} }), scene, runs: new Map<number, Ending>() };
  } catch (error) {
    throw error instanceof ParameterError
      ? new RequestError(`This build cannot play its runs: ${error.message}`)
      : error;
  }
}
