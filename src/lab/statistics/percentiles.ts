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

/** A percentile with too few samples would only be the worst of them under another name. */
export type GuardedSummary = Omit<Summary, 'p95' | 'p99'> & {
  readonly p95: number | null;
  readonly p99: number | null;
};

/** So that at least one sample lies above the percentile. */
export const SAMPLES_NEEDED = { p95: 20, p99: 100 };

export function guardedSummary(samples: ArrayLike<number>): GuardedSummary {
  const summary = summarise(samples);
  const ifEnough = (name: keyof typeof SAMPLES_NEEDED) =>
    samples.length >= SAMPLES_NEEDED[name] ? summary[name] : null;
  return { ...summary, p95: ifEnough('p95'), p99: ifEnough('p99') };
}
