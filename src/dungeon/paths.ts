/** The way to one goal from every tile: a flow field. It is a cache, worked out again when the goal or the walls change. */

import { along, directionTo, distanceBetween } from '../engine/math/angles.ts';
import type { Direction, Point } from '../engine/math/vector.ts';
import { canSee, isSolid, isSolidAt, tileAt, tileCentre, type Walls } from './walls.ts';

const UNREACHABLE = 0xffff;

/** Five and seven are nearly as one to the root of two. */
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
/** For a tile beside a wall, so that bodies wider than a tile take corners wide. */
const WALL_COST = 8;
/** Further off than this, following the field is as good as a straight line, and cheaper to find. */
const SIGHT_TILES = 14;
/** A little inside the body's edge, which may be resting on a wall. */
const SIDE_RAY_SHARE = 0.9;

export class Paths {
  #tiles: Walls['tiles'] = [];
  #goal = -1;
  /** For each tile, a bit for each of STEPS that can be taken from it. */
  #exits = new Uint8Array(0);
  #costs = new Uint16Array(0);

  /** Roughly the length of the walk, or infinity if there is none. */
  distance(walls: Walls, from: Point, goal: Point): number {
    const cost = this.#costsTo(walls, goal)[tileAt(walls, from)] ?? UNREACHABLE;
    return cost === UNREACHABLE ? Number.POSITIVE_INFINITY : (cost / COST_PER_TILE) * walls.size;
  }

  /** Straight at the goal if a body of this radius could go that way, and otherwise round the walls. */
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
    // Dial's algorithm: costs are small whole numbers, so a list for each serves as the priority queue.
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

/** A diagonal step cuts no corner. */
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
