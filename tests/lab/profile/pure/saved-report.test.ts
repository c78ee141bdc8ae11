import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reportOf } from '../../../../src/lab/profile/pure/report.ts';
import { compareReports } from '../../../../src/lab/profile/pure/report-comparison.ts';
import { savedReportIn } from '../../../../src/lab/profile/pure/saved-report.ts';
import { answerOf } from '../../../../src/lab/profile/pure/words.ts';
import { correlatedRound, measurementOf, roundOf, seededNormal } from '../../../support/timings.ts';

const RELEASED = JSON.parse(
  readFileSync(new URL('../../../fixtures/profile-report-v1.json', import.meta.url)),
);

/** A whole measurement is a little fast or slow, as on a machine that has warmed up since the last one. */
function reportAround(normal, meanMs, rounds = 4) {
  const driftedMs = meanMs * (1 + 0.07 * normal());
  return reportOf(
    measurementOf(Array.from({ length: rounds }, () => roundOf(correlatedRound(normal, driftedMs, 10)))),
  );
}

test('the released report opens whole, and a new report opens as it was written', () => {
  expect(savedReportIn(RELEASED)).toMatchObject({ ...RELEASED, build: null, worstFrames: [] });
  const report = compareReports(reportAround(seededNormal(1), 10), savedReportIn(RELEASED), 'old', 'command');
  expect(savedReportIn(JSON.parse(JSON.stringify(report)))).toEqual(report);
});

test('a report loses its control characters, and a damaged or newer report is refused by cause', () => {
  expect(savedReportIn({ ...RELEASED, renderer: 'a\u001b[2Jb' }).renderer).toBe('a [2Jb');
  expect(() => savedReportIn({ ...RELEASED, frameMs: { ...RELEASED.frameMs, p50: 'x' } })).toThrow(
    'damaged: frameMs.p50',
  );
  const request = { scene: '', replay: null, fromTicks: 90, every: 1, size: { width: 64, height: 64 } };
  expect(savedReportIn({ ...RELEASED, request }).request).toEqual(request);
  for (const [name, value] of Object.entries({ every: 0, fromTicks: 1e9, size: { width: 0, height: 0 } }))
    expect(() => savedReportIn({ ...RELEASED, request: { ...request, [name]: value } })).toThrow(
      `damaged: request.${name}`,
    );
  expect(() => savedReportIn({ ...RELEASED, version: 2 })).toThrow('newer: report 2');
  expect(savedReportIn({ version: 1, runs: [] })).toBeNull();
});

test.each([
  [1, 'unsure', 285],
  [2, 'slower', 295],
])('two separate measurements, the second %d times as long, are %s', (factor, verdict, least) => {
  const normal = seededNormal(2);
  const verdicts = Array.from(
    { length: 300 },
    () =>
      compareReports(reportAround(normal, 10), reportAround(normal, 10 * factor, 6), '', '').comparison
        .verdict,
  );
  expect(verdicts.filter((found) => found === verdict).length).toBeGreaterThanOrEqual(least);
});

test('a comparison says what differs, and gives no verdict on a live frame or a single round', () => {
  const normal = seededNormal(3);
  const [a, b] = [10, 40].map((ms) => reportAround(normal, ms));
  const mixed = compareReports(a, { ...b, mode: 'live', renderer: 'a phone' }, '', '');
  expect(mixed.comparison).toMatchObject({
    verdict: 'unsure',
    percent: null,
    differences: [{ field: 'renderer', a: 'a GPU', b: 'a phone' }, { field: 'mode' }],
  });
  expect(answerOf(mixed)).toContain('They differ in renderer and mode.');
  expect(compareReports(a, reportAround(normal, 40, 1), '', '').comparison).toMatchObject({
    verdict: 'unsure',
    percent: { low: null },
  });
});
