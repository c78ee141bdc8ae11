/** Two-dimensional vectors in exact maths. `Math.hypot` differs between engines. */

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
