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
