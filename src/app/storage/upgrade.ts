/** Converts an entry that an earlier release stored or exported to the current format. */

import * as v from 'valibot';
import { encode } from '../../engine/replay/format.ts';
import { SAVED_RUN_FORMAT_NAME, SNAPSHOT_FORMAT } from '../../engine/replay/saved-run.ts';
import { RUN_PREFIX } from './keys.ts';

/** Version 1 held the snapshot inside the run. Its `world` was empty if the world was too large. */
const RUN_VERSION_1 = v.looseObject({
  format: v.literal(SAVED_RUN_FORMAT_NAME),
  version: v.literal(1),
  replay: v.looseObject({ tape: v.looseObject({ steps: v.number() }) }),
  world: v.string(),
  checksum: v.string(),
  layout: v.optional(v.number()),
});

const BYTES_PER_BASE64_LETTER = 3 / 4;

export interface Upgraded {
  readonly value: unknown;
  readonly snapshot?: unknown;
}

/** If the entry needs no upgrade, `value` is the same object that was passed in. */
export function upgrade(key: string, value: unknown): Upgraded {
  if (!key.startsWith(RUN_PREFIX) || !v.is(RUN_VERSION_1, value)) return { value };
  const { world, checksum, layout, ...run } = value;
  if (world === '') return { value: { ...run, version: 2 } };
  return {
    value: { ...run, version: 2, worldBytes: Math.round(world.length * BYTES_PER_BASE64_LETTER) },
    snapshot: encode(SNAPSHOT_FORMAT, { steps: run.replay.tape.steps, world, checksum, layout }),
  };
}
