/** What `master` sees. */

import { BLOCK_ROWS } from '../../../../swarm/kernel/memory.ts';
import { damageOfBlow } from '../../rules/contact.ts';
import { PLAYER } from '../../rules/data.ts';
import type { CryptWorld } from '../../rules/world.ts';

const SIGHT = 580;
const MAX_SEEN = 4096;
export const MAX_THREATS = 64;
const SECTORS = 32;
const RINGS = 24;
const SOFT_SECONDS = 0.2;
const NEAR = 100;

const cells = {
  harm: new Float64Array(RINGS * SECTORS),
  row: new Uint32Array(RINGS * SECTORS),
  distance: new Float64Array(RINGS * SECTORS),
};

export const survey = {
  count: 0,
  x: new Float64Array(MAX_THREATS),
  y: new Float64Array(MAX_THREATS),
  stepLength: new Float64Array(MAX_THREATS),
  reach: new Float64Array(MAX_THREATS),
  harm: new Float64Array(MAX_THREATS),
  crowdX: 0,
  crowdY: 0,
  crowd: 0,
};

export function takeSurvey(world: CryptWorld): void {
  const { player, enemies, stats } = world;
  const { columns } = enemies.table;
  const { x, y, hp, radius, stepLength } = columns;
  const playerX = player.x - enemies.originX;
  const playerY = player.y - enemies.originY;
  const circle = { x: playerX, y: playerY, radius: SIGHT };
  const blow = 1 + 0 * damageOfBlow(0, stats);
  cells.harm.fill(0);
  let seen = 0;
  let crowdX = 0,
    crowdY = 0,
    crowd = 0;
  for (let end = enemies.table.length; end > 0 && seen < MAX_SEEN; end -= BLOCK_ROWS) {
    const { rows, count } = enemies.kernel.listInCircle(
      columns,
      Math.max(0, end - BLOCK_ROWS),
      end,
      circle,
      false,
    );
    for (let index = count - 1; index >= 0 && seen < MAX_SEEN; index--, seen++) {
      const row = rows[index];
      const offsetX = x[row] - playerX;
      const offsetY = y[row] - playerY;
      const distance = Math.sqrt(offsetX * offsetX + offsetY * offsetY);
      const killSeconds = Math.ceil(hp[row] / stats.damage) * stats.fireIntervalSeconds;
      const harm = blow * Math.min(1, killSeconds / SOFT_SECONDS);
      const weight = harm / (distance + NEAR);
      crowd += weight;
      crowdX += (offsetX * weight) / (distance + 1);
      crowdY += (offsetY * weight) / (distance + 1);
      const slope = offsetX / (Math.abs(offsetX) + Math.abs(offsetY) + 1e-9);
      const sector = Math.floor(((offsetY < 0 ? 3 + slope : 1 - slope) * SECTORS) / 4) % SECTORS;
      const cell = Math.min(RINGS - 1, Math.floor((distance * RINGS) / SIGHT)) * SECTORS + sector;
      if (cells.harm[cell] === 0 || distance < cells.distance[cell]) {
        cells.distance[cell] = distance;
        cells.row[cell] = row;
      }
      cells.harm[cell] += harm;
    }
  }
  let count = 0;
  for (let cell = 0; cell < RINGS * SECTORS && count < MAX_THREATS; cell++) {
    if (cells.harm[cell] === 0) continue;
    const row = cells.row[cell];
    survey.x[count] = x[row] - playerX;
    survey.y[count] = y[row] - playerY;
    survey.stepLength[count] = stepLength[row];
    survey.reach[count] = radius[row] + PLAYER.radius;
    survey.harm[count++] = cells.harm[cell];
  }
  survey.count = count;
  survey.crowdX = crowdX;
  survey.crowdY = crowdY;
  survey.crowd = crowd;
}
