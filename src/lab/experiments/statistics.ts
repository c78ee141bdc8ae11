/** How timings are summed up, everywhere that they are reported. */

export interface Summary {
  readonly p50: number;
  readonly p95: number;
  readonly p99: number;
  readonly worst: number;
}

/** Percentiles by nearest rank, so that each is a value that was measured. There must be a sample. */
export function summarise(samples: ArrayLike<number>): Summary {
  const sorted = Float64Array.from(samples).sort();
  const percentile = (percent: number) => sorted[Math.ceil((sorted.length * percent) / 100) - 1];
  return { p50: percentile(50), p95: percentile(95), p99: percentile(99), worst: percentile(100) };
}
