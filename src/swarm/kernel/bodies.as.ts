// The addresses of the columns of bodies.ts. The columns move whenever the swarm's table grows.

export let xColumn: usize = 0;
export let yColumn: usize = 0;
export let stepLengthColumn: usize = 0;
export let serialColumn: usize = 0;
export let readyTickColumn: usize = 0;
export let radiusColumn: usize = 0;

export function setColumns(
  x: usize,
  y: usize,
  stepLength: usize,
  serial: usize,
  readyTick: usize,
  radius: usize,
): void {
  xColumn = x;
  yColumn = y;
  stepLengthColumn = stepLength;
  serialColumn = serial;
  readyTickColumn = readyTick;
  radiusColumn = radius;
}

/** The offset of a row within a column of four-byte values. */
export function byteOf(row: u32): usize {
  return <usize>row * sizeof<f32>();
}
