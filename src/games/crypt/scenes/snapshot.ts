/** A world as text, to go back to or to hand to another thread. */

import { restoreWorld, snapshotText } from '../../../engine/replay/snapshot.ts';
import { hashOf, type Rules } from '../../../engine/sim/rules.ts';
import { CRYPT_RULES } from '../rules/index.ts';
import type { CryptAction, CryptWorld } from '../rules/world.ts';

export interface Snapshot {
  readonly seed: string;
  readonly text: string;
  readonly hash: string;
}

export function takeSnapshot(world: CryptWorld): Snapshot {
  return { seed: world.seed, text: snapshotText(world), hash: hashOf(CRYPT_RULES, world) };
}

/** `rules` is CRYPT_RULES for the world of a jump, and SCENE_RULES for the world of a scene. */
export function openSnapshot<W extends CryptWorld>(
  rules: Rules<W, CryptAction>,
  { seed, text, hash }: Snapshot,
): W {
  const world = restoreWorld(rules, seed, text, hash);
  if (!world) throw new Error('A snapshot of the scene could not be opened again.');
  return world;
}
