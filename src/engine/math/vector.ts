/** Two-dimensional vectors. These avoid `Math.hypot`, whose result differs between JavaScript engines. */

export interface Direction {
  x: number;
  y: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function sumOf(vectors: readonly Point[]): Point {
  return vectors.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }), { x: 0, y: 0 });
}
