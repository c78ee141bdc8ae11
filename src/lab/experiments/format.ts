/** Figures as the panel writes them. */

export function count(value: number): string {
  return value.toLocaleString('en');
}

export function ms(value: number): string {
  return value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0);
}

export function bytes(value: number | 'unavailable'): string {
  if (value === 'unavailable') return value;
  return value < 1e6 ? `${Math.round(value / 1e3)} kB` : `${(value / 1e6).toFixed(1)} MB`;
}

export function framesPerSecond(frameMs: number): string {
  return (1000 / frameMs).toFixed(frameMs > 100 ? 1 : 0);
}
