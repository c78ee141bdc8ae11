/** Turns a scene that was set up for an invulnerable bot into a scene that a person can start. */

import { ticksIn } from '../../engine/sim/time.ts';
import { HORDE_SCENE } from '../../games/crypt/horde/rules/scene.ts';
import { tickOfMinute } from '../../games/crypt/scenes/jump.ts';
import type { Scene } from '../../games/crypt/scenes/knobs.ts';
import { separationOf } from '../../games/crypt/scenes/separation.ts';
import { spawnKnobOf } from '../../games/crypt/scenes/spawn-knobs.ts';

/** A flood begins at the standard game's fastest pace, which a player with no cards can outrun. */
const GENTLE_INTERVAL_SECONDS = 0.22;
/** With a shorter interval, the spawns close a ring around the player before the first step. */
const FLOOD_INTERVAL_SECONDS = 0.01;
const EASING_TICKS = ticksIn(30);

/** No enemy starts near the player, and a flood of spawns builds up over the first half minute. */
export function withFairStart(scene: Scene): Scene {
  return withEasedFlood(withRoomToStart(scene));
}

function withRoomToStart(scene: Scene): Scene {
  // A heap of enemies that push each other apart would burst over the player.
  const wouldBurst = separationOf(scene) !== 'none' && ['pile', 'collapsed'].includes(scene.layout);
  const layout = wouldBurst ? 'spread' : scene.layout;
  return { ...scene, layout, clearing: Math.max(scene.clearing, HORDE_SCENE.clearing) };
}

function withEasedFlood(scene: Scene): Scene {
  const { spawnInterval, minute } = scene;
  const hasInterval = spawnKnobOf(scene) === 'spawnInterval' && spawnInterval !== 'ramp';
  if (!hasInterval || spawnInterval >= FLOOD_INTERVAL_SECONDS) return scene;
  const schedule = [
    { tick: tickOfMinute(minute), intervalSeconds: GENTLE_INTERVAL_SECONDS },
    { tick: tickOfMinute(minute) + EASING_TICKS, intervalSeconds: spawnInterval },
  ];
  return { ...scene, spawnInterval: 'ramp', schedule };
}
