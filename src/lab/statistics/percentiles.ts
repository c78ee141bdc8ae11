/** The percentiles by which every report sums up its timings. */

export interface Summary {
  readonly p50: number;
  readonly p95: number;
  readonly p99: number;
  readonly worst: number;
}

/** Percentiles by nearest rank, so each percentile is a measured value. There must be at least one sample. */
export function summarise(samples: ArrayLike<number>): Summary {
  const sorted = Float64Array.from(samples).sort();
  const percentile = (percent: number) => sorted[Math.ceil((sorted.length * percent) / 100) - 1];
  return { p50: percentile(50), p95: percentile(95), p99: percentile(99), worst: percentile(100) };
}

/** A percentile with too few samples is left out, because it would only repeat the worst sample. */
export type GuardedSummary = Omit<Summary, 'p95' | 'p99'> & {
  readonly p95: number | null;
  readonly p99: number | null;
};

/** With this many samples, at least one lies above the percentile. */
export const SAMPLES_NEEDED = { p95: 20, p99: 100 };

export function guardedSummary(samples: ArrayLike<number>): GuardedSummary {
  const summary = summarise(samples);
  const ifEnough = (name: keyof typeof SAMPLES_NEEDED) =>
    samples.length >= SAMPLES_NEEDED[name] ? summary[name] : null;
  return { ...summary, p95: ifEnough('p95'), p99: ifEnough('p99') };
}
