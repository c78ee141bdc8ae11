/** Writes a profile as CSV. */

import { toCsv } from '../../statistics/csv.ts';
import { FRAME_STATISTICS, type PassFigures } from './frame-figures.ts';
import type { ProfileReport, SideReport } from './report.ts';
import { changeRows } from './tables.ts';
import { breakdownRows } from './words.ts';

interface FigureRow extends Partial<Pick<PassFigures, 'interval' | 'samples' | 'share'>> {
  readonly kind: string;
  readonly name: string;
  readonly ms: number | null;
  readonly pass?: PassFigures;
  readonly tick?: number;
  readonly recurs?: boolean | null;
}

/** A row for each figure of each side. B's rows also hold the change from A. */
export function profileAsCsv(report: ProfileReport): string {
  const { comparison } = report;
  const changes = comparison ? changeRows(comparison) : [];
  const rows = sidesOf(report).flatMap(([side, figures]) =>
    figureRows(figures).map(({ kind, name, ms, interval, samples, share, pass, tick, recurs }) => {
      const change =
        side === 'B' ? changes.find((row) => row.kind === kind && row.name === name)?.change : undefined;
      return {
        side,
        kind,
        name,
        ms,
        lowMs: interval?.low,
        highMs: interval?.high,
        samples,
        share,
        method: pass?.method,
        sprites: pass?.sprites,
        pixels: pass?.pixels,
        uploadBytes: pass?.uploadBytes,
        verdict: change?.verdict,
        percent: change?.percent?.estimate,
        lowPercent: change?.percent?.low,
        highPercent: change?.percent?.high,
        tick,
        recurs,
        build: figures.build,
        rules: figures.rules,
        sceneRules: figures.sceneRules,
      };
    }),
  );
  return toCsv(rows);
}

function sidesOf(report: ProfileReport): [string, SideReport][] {
  const { comparison, scaling } = report;
  if (scaling) return scaling.points.map((point) => [`${scaling.name}=${point.value}`, point]);
  return Object.entries(comparison ? { A: report, B: comparison.b } : { A: report });
}

function figureRows({ frameMs, breakdown, passes, parts, worstFrames }: SideReport): FigureRow[] {
  const { samples } = frameMs;
  return [
    ...FRAME_STATISTICS.map((name) => ({
      kind: 'frame',
      name,
      ms: frameMs[name],
      interval: frameMs.intervals[name],
      samples,
    })),
    { kind: 'frame', name: 'worst', ms: frameMs.worst, samples },
    ...breakdownRows(breakdown).map((row) => ({ ...row, kind: 'group', name: row.part })),
    { kind: 'group', name: 'overlap', ms: breakdown.overlap },
    ...passes.map((pass) => ({ ...pass, kind: 'pass', ms: pass.gpuMs, pass })),
    ...parts.map((part) => ({ ...part, kind: 'part', ms: part.cpuMs })),
    ...worstFrames.map((frame) => ({ ...frame, kind: 'worstFrame', name: frame.part })),
  ];
}
