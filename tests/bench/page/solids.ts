/**
 * Times a crowd of solid enemies in the real game, in turns with peers that start from the same positions.
 */

import { IDLE, quantiseAxis } from '../../../src/engine/sim/command.ts';
import { perTick } from '../../../src/engine/sim/time.ts';
import { layoutRadius } from '../../../src/games/crypt/scenes/layouts.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { overlapOf } from '../../support/overlap.ts';
import { figuresOf, freshWorld, MEASURED_TICKS, playTick, takeTurns } from './scene.ts';
import { box2dSolids } from './solid-box2d.ts';
import { gridSolids } from './solid-grid.ts';
import { rapierSolids } from './solid-rapier.ts';

const PEERS = { grid: gridSolids, box2d: box2dSolids, rapier: rapierSolids };
const SETTLING_TICKS = 300;
/** The warm-up is for the compiler, so a small crowd is enough. */
const WARM_UP = { enemies: 1000, ticks: 600 };

function bodiesOf({ enemies }) {
  const [x, y, radius, stepLength] = enemies.table.liveColumns('x', 'y', 'radius', 'stepLength');
  return { count: enemies.count, x, y, radius, stepLength };
}

function settled(world, step) {
  for (let tick = 0; tick < SETTLING_TICKS; tick++) step();
  return { world, step, bodies: () => bodiesOf(world) };
}

export function standing(enemies) {
  const world = freshWorld('solid', enemies);
  return settled(world, () => playTick(world));
}

/** The player walks in a circle half as wide as the crowd, and so never leaves the crowd. */
function carving(enemies) {
  const world = freshWorld('melee', enemies);
  const radiansPerTick = perTick(world.stats.speed) / (layoutRadius('spread', enemies) / 2);
  return settled(world, () => {
    const angle = world.tick * radiansPerTick;
    stepScene(world, { ...IDLE, moveX: quantiseAxis(Math.cos(angle)), moveY: quantiseAxis(Math.sin(angle)) });
  });
}

async function peerOf(name, start) {
  const peer = await PEERS[name](start);
  return { ...peer, bodies: () => ({ ...start, ...peer.positions() }) };
}

async function race(enemies, names, ticks) {
  const ours = standing(enemies);
  const start = ours.bodies();
  const others = { melee: () => carving(enemies), tenth: () => standing(enemies / 10) };
  const games = { ours };
  for (const name of names) games[name] = name in PEERS ? await peerOf(name, start) : others[name]();
  const mapped = (convert) =>
    Object.fromEntries(Object.entries(games).map(([name, game]) => [name, convert(game, name)]));

  const meleeKills = () => games.melee.world.kills;
  const [killsBefore, tickBefore] = [meleeKills(), games.melee.world.tick];
  const samples = await takeTurns(
    mapped((game) => game.step),
    ticks,
  );
  if (games.melee.world.tick !== tickBefore + ticks) throw new Error('The melee stopped for a dialog.');
  const row = {
    ms: mapped((_, name) => figuresOf(samples[name])),
    overlap: mapped((game) => overlapOf(game.bodies())),
    meleeKills: meleeKills() - killsBefore,
    bytesPerEnemy: ours.world.enemies.reservedBytes / enemies,
  };
  for (const game of Object.values(games)) game.dispose?.();
  return row;
}

/** `contenders` must include `melee`. */
export async function measureSolids({ enemies, contenders }) {
  await race(WARM_UP.enemies, contenders, WARM_UP.ticks);
  return { enemies, ...(await race(enemies, contenders, MEASURED_TICKS)) };
}
