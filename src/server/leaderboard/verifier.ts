/** Parses one submission and plays its replay. The result is a proved score or a refusal. */

import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { describeFileError } from '../../app/text/file-errors.ts';
import { FileError } from '../../engine/replay/format.ts';
import { parseFile } from '../../engine/replay/json-file.ts';
import { decodeReplay, writeReplay } from '../../engine/replay/replay.ts';
import { GAMES } from '../../games/registry.ts';
import { NAME, type Refusal } from '../../games/typerogue/rules/board.ts';
import { prove } from '../../games/typerogue/rules/proof.ts';
import { refuseExcessCommands, refuseExcessSize } from './padding.ts';
import type { ProvedScore } from './scores.ts';

const SUBMISSION = v.looseObject({ name: v.unknown(), replay: v.unknown() });
/** A player's clock may be a little ahead of the server's. */
const CLOCK_SLACK_MS = 60 * 60 * 1000;

export default async function verifySubmission(body: Uint8Array): Promise<ProvedScore | Refusal> {
  const submission = parseBody(body);
  if (!submission)
    return { error: 'badBody', message: 'The body must be a JSON object with a "name" and a "replay".' };
  const name = v.safeParse(NAME, submission.name, { abortPipeEarly: true });
  if (!name.success) return { error: 'badName', message: name.issues[0].message };
  const sizeRefusal = refuseExcessSize(submission);
  if (sizeRefusal) return sizeRefusal;

  const rules = await GAMES.typerogue.loadRules();
  try {
    const replay = decodeReplay(rules, submission.replay);
    // Scores under older rules could not be compared with new scores, and a mended exploit would stay open.
    if (replay.rules < rules.version) {
      return {
        error: 'badReplay',
        message: `The run used rules ${replay.rules}, and the board now takes rules ${rules.version}.`,
      };
    }
    const result = refuseExcessCommands(replay) ?? prove(rules, replay);
    if ('error' in result) return result;
    if (result.day && Date.parse(result.day) > Date.now() + CLOCK_SLACK_MS) {
      return { error: 'futureDay', message: `The daily run of ${result.day} has not opened yet.` };
    }
    // The id hashes the final state and not the bytes, so adding an idle command to a replay makes no
    // second entry.
    const id = createHash('sha256')
      .update(JSON.stringify([replay.rules, replay.seed, replay.end.hash]))
      .digest('hex');
    return {
      ...result,
      id,
      name: name.output,
      rules: replay.rules,
      replay: writeReplay(rules, replay),
    };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { error: 'badReplay', message: `The replay cannot be read. ${describeFileError(error)}` };
  }
}

function parseBody(body: Uint8Array): v.InferOutput<typeof SUBMISSION> | null {
  try {
    return v.parse(SUBMISSION, parseFile(body, 'submission'));
  } catch {
    return null;
  }
}
