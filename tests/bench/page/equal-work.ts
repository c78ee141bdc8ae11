/** What a peer must match for its time to count: our kills, and our contact blows. */

import { IDLE } from '../../../src/engine/sim/command.ts';
import { step } from '../../../src/games/crypt/rules/step.ts';
import { summarise } from '../../../src/lab/statistics/percentiles.ts';
import { COOLDOWN_TICKS } from './peer-game.ts';

/** Peers round positions differently, which can move a blow across the scene's last tick. */
const BLOW_TOLERANCE = 0.002;

/**
 * Plays our own scene, untimed, for the spawns that the peers must also get and the figures that they must
 * match.
 */
export function playReference(world, ticks) {
  const arrivals = new Map();
  const inFlight = [];
  let blows = 0;
  while (world.tick < ticks) {
    const { births, table } = world.enemies;
    step(world, IDLE);
    inFlight.push(world.shots.count);
    const { x, y, kind, readyTick } = table.columns;
    const struckNow = world.tick + COOLDOWN_TICKS;
    for (let row = 0, end = table.length; row < end; row++) if (readyTick[row] === struckNow) blows++;
    const rows = Array.from({ length: world.enemies.births - births }, (_, back) => table.length - 1 - back);
    arrivals.set(
      world.tick,
      rows.reverse().map((row) => [x[row], y[row], kind[row]]),
    );
  }
  return { arrivals, kills: world.kills, blows, shotsInFlight: summarise(inFlight).p50 };
}

export function refuseUnequalWork(who, peer, { kills, blows }) {
  if (peer.kills !== kills) throw new Error(`${who} made ${peer.kills} kills, and we made ${kills}.`);
  if (Math.abs(peer.blows - blows) > blows * BLOW_TOLERANCE)
    throw new Error(`${who} counted ${peer.blows} blows, and we counted ${blows}.`);
}
