// The addresses of the swarm's columns. The columns move whenever the swarm's table grows.

export let xColumn: usize = 0;
export let yColumn: usize = 0;
export let radiusColumn: usize = 0;
export let stepLengthColumn: usize = 0;
export let serialColumn: usize = 0;
/** Both addresses are 0 in a swarm that has no headings. */
export let headingXColumn: usize = 0;
export let headingYColumn: usize = 0;
/** The length of each column, in whole vectors. The rows beyond the table's length hold zeros. */
export let columnBytes: usize = 0;

export function setColumns(
  x: usize,
  y: usize,
  radius: usize,
  stepLength: usize,
  serial: usize,
  headingX: usize,
  headingY: usize,
  rows: usize,
): void {
  xColumn = x;
  yColumn = y;
  radiusColumn = radius;
  stepLengthColumn = stepLength;
  serialColumn = serial;
  headingXColumn = headingX;
  headingYColumn = headingY;
  columnBytes = ((rows + 3) & ~3) * sizeof<f32>();
}
