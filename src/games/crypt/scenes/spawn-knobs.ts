/** A scene spawns in one way. A wave table overrides a schedule, and a schedule overrides an interval. */

import type { Scene } from './knobs.ts';

export const SPAWN_KNOBS = ['spawnInterval', 'schedule', 'waves'] as const;
type SpawnKnobName = (typeof SPAWN_KNOBS)[number];

export function isSpawnKnob(name: string): name is SpawnKnobName {
  return (SPAWN_KNOBS as readonly string[]).includes(name);
}

/** The knob that decides a scene's spawning. */
export function spawnKnobOf({ waves, schedule }: Partial<Scene>): SpawnKnobName {
  return waves?.length ? 'waves' : schedule?.length ? 'schedule' : 'spawnInterval';
}

/** Changes a scene's knobs. A new way of spawning replaces any old way that would override it. */
export function changedScene(scene: Scene, changes: Partial<Scene>): Scene {
  const isNewWay = changes[spawnKnobOf(changes)] !== undefined;
  return { ...scene, ...(isNewWay && { spawnInterval: 'ramp', schedule: [], waves: [] }), ...changes };
}
