/** A scene's world as text, to go back to or to hand to another thread. Its knobs are left out. */

import { restoreWorld, snapshotText } from '../../../engine/replay/snapshot.ts';
import { hashOf } from '../../../engine/sim/rules.ts';
import { CRYPT_RULES } from '../rules/index.ts';
import type { CryptWorld } from '../rules/world.ts';

export interface SceneSnapshot {
  readonly seed: string;
  readonly text: string;
  readonly hash: string;
}

export function takeSnapshot(world: CryptWorld): SceneSnapshot {
  return { seed: world.seed, text: snapshotText(world), hash: hashOf(CRYPT_RULES, world) };
}

export function openSnapshot({ seed, text, hash }: SceneSnapshot): CryptWorld {
  const world = restoreWorld(CRYPT_RULES, seed, text, hash);
  if (!world) throw new Error('A snapshot of the scene could not be opened again.');
  return world;
}
