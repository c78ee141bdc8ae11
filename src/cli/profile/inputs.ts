/** Reads what `profile` is given as its scene and after `--against`: a query, a replay, a build or a report. */

import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FileError, refuseOversized } from '../../engine/replay/format.ts';
import { parseReplay } from '../../engine/replay/parse-replay.ts';
import { REPLAY_FORMAT_NAME, REPLAY_LIMITS, writeReplay } from '../../engine/replay/replay.ts';
import { WAVES } from '../../games/crypt/scenes/waves/packed-waves.ts';
import type { ProfileReport } from '../../lab/profile/pure/report.ts';
import type { TimedemoRequest } from '../../lab/profile/pure/request.ts';
import { savedReportIn } from '../../lab/profile/pure/saved-report.ts';
import { queryIn } from '../../lab/scene/link.ts';
import { RequestError } from '../../lab/statistics/request-error.ts';
import { readInputFile } from '../input-file.ts';
import { replayIn } from '../replay-file.ts';
import { UserError } from '../user-error.ts';
import { readWavesAt } from '../wave-file.ts';

export type SceneInput = { readonly report: ProfileReport } | Pick<TimedemoRequest, 'scene' | 'replay'>;
export type AgainstInput = { readonly report: ProfileReport } | { readonly folder: string };

const A_REPORT = 'a whole report of "crypt-shuffle profile --format json"';

/** An empty text, a link or a text with an equals sign is a query, unless a file has that name. */
export async function readScene(scene: string, wavesPath: string | undefined): Promise<SceneInput> {
  if (!existsSync(scene) && /^$|^https?:|=/.test(scene))
    return { scene: wavesPath ? await withWaves(scene, wavesPath) : scene };
  if (wavesPath) throw new UserError(`${scene} has its own scene. Leave out --waves.`);
  return readJsonFile(scene, `a ${REPLAY_FORMAT_NAME} file, and not ${A_REPORT}`, async (value) => {
    const report = savedReportIn(value);
    if (report) return { report };
    const { rules, replay } = await replayIn(value);
    return { scene: '', replay: { name: scene, text: writeReplay(rules, replay) } };
  });
}

export async function readAgainst(path: string): Promise<AgainstInput> {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile() ?? /\.json$/i.test(path);
  if (!isFile) return { folder: checkedBuild(path) };
  return readJsonFile(path, A_REPORT, (value) => {
    const report = savedReportIn(value);
    if (!report) throw new FileError('foreign');
    return { report };
  });
}

export function checkedBuild(folder: string): string {
  const assets = join(folder, 'assets');
  if (!existsSync(join(folder, 'index.html')) || !existsSync(assets))
    throw new UserError(
      `there is no built site in ${folder}. It is the dist folder that "npm run build" makes.`,
    );
  if (!readdirSync(assets).some((name) => name.startsWith('timedemo-page-')))
    throw new UserError(
      `the build in ${folder} is from before "crypt-shuffle profile", and cannot be measured.`,
    );
  return folder;
}

/** `wanted` completes the sentence "This is not…". */
function readJsonFile<Value>(
  path: string,
  wanted: string,
  read: (value: unknown) => Value | Promise<Value>,
): Promise<Value> {
  return readInputFile(
    path,
    (bytes) => refuseOversized(bytes, REPLAY_LIMITS.megabytes),
    async (bytes) => {
      try {
        return await read(parseReplay(bytes));
      } catch (error) {
        throw error instanceof FileError && error.fault === 'foreign'
          ? new RequestError(`This is not ${wanted}.`)
          : error;
      }
    },
  );
}

async function withWaves(scene: string, path: string): Promise<string> {
  const query = queryIn(scene);
  query.set('waves', WAVES.write(await readWavesAt(path)));
  return String(query);
}
