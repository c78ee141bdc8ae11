/** The obvious, slow answers that the fast queries must equal. Both give indices into `bodies`. */

function squaredDistance(body, x, y) {
  return (body.x - x) * (body.x - x) + (body.y - y) * (body.y - y);
}

export function bruteOverlaps(bodies, x, y, radius) {
  return [...bodies.keys()].filter(
    (index) => squaredDistance(bodies[index], x, y) < (bodies[index].radius + radius) ** 2,
  );
}

export function bruteNearest(bodies, x, y, range) {
  const distances = bodies.map((body) => squaredDistance(body, x, y));
  const least = distances.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  return least <= range * range ? distances.indexOf(least) : -1;
}

/**
 * The indices of up to `k` bodies within `range`, closest first. The sort is stable, so the oldest wins a
 * tie.
 */
export function bruteNearestK(bodies, x, y, k, range) {
  const distances = bodies.map((body) => squaredDistance(body, x, y));
  const inRange = [...bodies.keys()].filter((index) => distances[index] <= range * range);
  return inRange.sort((a, b) => distances[a] - distances[b]).slice(0, k);
}

export function bruteInBox(bodies, minX, minY, maxX, maxY) {
  const clamp = (value, min, max) => Math.min(max, Math.max(min, value));
  return [...bodies.keys()].filter((index) => {
    const body = bodies[index];
    return squaredDistance(body, clamp(body.x, minX, maxX), clamp(body.y, minY, maxY)) < body.radius ** 2;
  });
}

/** How far a circle travels along a segment before it meets a body. It is infinite if they never meet. */
export function distanceToMeet(body, fromX, fromY, toX, toY, radius) {
  const reach = body.radius + radius;
  if (squaredDistance(body, fromX, fromY) < reach ** 2) return 0;
  const length = Math.hypot(toX - fromX, toY - fromY);
  const [unitX, unitY] = [(toX - fromX) / length, (toY - fromY) / length];
  const ahead = (body.x - fromX) * unitX + (body.y - fromY) * unitY;
  const asideSquared = squaredDistance(body, fromX + unitX * ahead, fromY + unitY * ahead);
  const distance = ahead - Math.sqrt(reach ** 2 - asideSquared);
  return ahead > 0 && distance < length ? distance : Number.POSITIVE_INFINITY;
}
