/**
 * A flow field, which gives the route to one goal from every tile. The field is a cache, and is computed
 * again when the goal's tile or the walls change.
 */

import { along, directionTo, distanceBetween } from '../engine/math/angles.ts';
import type { Direction, Point } from '../engine/math/vector.ts';
import { canSee, isSolid, isSolidAt, tileAt, tileCentre, type Walls } from './walls.ts';

const UNREACHABLE = 0xffff;

/** The eight steps, as [x, y, cost]. The ratio 7 : 5 approximates the square root of two. */
const STEPS = [
  [1, 0, 5],
  [-1, 0, 5],
  [0, 1, 5],
  [0, -1, 5],
  [1, 1, 7],
  [1, -1, 7],
  [-1, 1, 7],
  [-1, -1, 7],
] as const;
const COST_PER_TILE = 5;
/** The extra cost of a tile beside a wall. It steers bodies wider than a tile clear of corners. */
const WALL_COST = 8;
/** Beyond this distance, skip the line-of-sight test. The field is then as good and costs less. */
const SIGHT_TILES = 14;
/** The side rays start a little inside the body's edge, because the edge may be touching a wall. */
const SIDE_RAY_SHARE = 0.9;

export class Paths {
  #tiles: Walls['tiles'] = [];
  #goal = -1;
  /** For each tile, a bit mask of the STEPS that can be taken from that tile. */
  #exits = new Uint8Array(0);
  #costs = new Uint16Array(0);

  /** The approximate walking distance to the goal, or infinity if the goal cannot be reached. */
  distance(walls: Walls, from: Point, goal: Point): number {
    const cost = this.#costsTo(walls, goal)[tileAt(walls, from)] ?? UNREACHABLE;
    return cost === UNREACHABLE ? Number.POSITIVE_INFINITY : (cost / COST_PER_TILE) * walls.size;
  }

  /** Points straight at the goal if a body of this radius fits, and otherwise leads round the walls. */
  heading(walls: Walls, from: Point, goal: Point, radius: number): Direction {
    const straight = directionTo(from, goal);
    if (
      distanceBetween(from, goal) < SIGHT_TILES * walls.size &&
      isClear(walls, from, goal, straight, radius)
    )
      return straight;
    const costs = this.#costsTo(walls, goal);
    const here = tileAt(walls, from);
    let best = here;
    for (let step = 0; step < STEPS.length; step++) {
      const next = here + STEPS[step][0] + STEPS[step][1] * walls.columns;
      if (this.#exits[here] & (1 << step) && costs[next] < costs[best]) best = next;
    }
    return best === here ? straight : directionTo(from, tileCentre(walls, best));
  }

  #costsTo(walls: Walls, goal: Point): Uint16Array {
    const start = tileAt(walls, goal);
    if (walls.tiles === this.#tiles && start === this.#goal) return this.#costs;
    if (walls.tiles !== this.#tiles) {
      this.#tiles = walls.tiles;
      this.#exits = exitsOf(walls);
      this.#costs = new Uint16Array(walls.tiles.length);
    }
    this.#goal = start;
    const exits = this.#exits;
    const costs = this.#costs.fill(UNREACHABLE);
    const offsets = STEPS.map(([x, y]) => x + y * walls.columns);
    // Dial's algorithm. Costs are small integers, so one list for each cost serves as the priority queue.
    const queues: number[][] = [[start]];
    costs[start] = 0;
    for (let cost = 0; cost < queues.length; cost++) {
      for (const tile of queues[cost] ?? []) {
        if (costs[tile] < cost) continue;
        for (let step = 0; step < STEPS.length; step++) {
          if (!(exits[tile] & (1 << step))) continue;
          const next = tile + offsets[step];
          const nextCost = cost + STEPS[step][2] + (exits[next] === 0xff ? 0 : WALL_COST);
          if (nextCost >= costs[next]) continue;
          costs[next] = nextCost;
          queues[nextCost] ??= [];
          queues[nextCost].push(next);
        }
      }
    }
    return costs;
  }
}

/** A diagonal step needs both adjacent tiles open, so that it cuts no corner. */
function exitsOf(walls: Walls): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(walls.tiles, (_, tile) => {
    const column = tile % walls.columns;
    const row = Math.floor(tile / walls.columns);
    const isOpen = (x: number, y: number) => !isSolid(walls, column + x, row + y);
    return STEPS.reduce(
      (bits, [x, y], step) => (isOpen(x, y) && isOpen(x, 0) && isOpen(0, y) ? bits | (1 << step) : bits),
      0,
    );
  });
}

function isClear(walls: Walls, from: Point, goal: Point, { x, y }: Direction, radius: number): boolean {
  const fromSide = (offset: number) => {
    const side = along(from, { x: -y, y: x }, offset);
    return !isSolidAt(walls, side) && canSee(walls, side, goal);
  };
  return canSee(walls, from, goal) && fromSide(radius * SIDE_RAY_SHARE) && fromSide(-radius * SIDE_RAY_SHARE);
}
