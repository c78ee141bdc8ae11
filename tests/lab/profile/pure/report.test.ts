import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { profileAsCsv } from '../../../../src/lab/profile/pure/csv.ts';
import { figuresOf } from '../../../../src/lab/profile/pure/frame-figures.ts';
import { reportOf } from '../../../../src/lab/profile/pure/report.ts';
import { profileAsText } from '../../../../src/lab/profile/pure/tables.ts';
import { traceOf } from '../../../../src/lab/profile/pure/trace.ts';
import { answerOf } from '../../../../src/lab/profile/pure/words.ts';
import { frameOf, measurementOf, roundOf } from '../../../support/timings.ts';

const times = (count, ms = 10) => Array(count).fill(ms);

test.each([
  [3, null, null],
  [19, null, null],
  [20, 10, null],
  [99, 10, null],
  [100, 10, 10],
])('%i frames give a p95 of %s and a p99 of %s', (count, p95, p99) => {
  expect(figuresOf([roundOf(times(count))]).frameMs).toMatchObject({ p50: 10, p95, p99, samples: count });
});

test('frames a second are the frames over their time, which a median would flatter', () => {
  expect(figuresOf([roundOf([...times(9), 910])]).framesPerSecond).toBe(10);
});

test('the parts always add up to the frame, and passes come costliest first with shares that make a whole', () => {
  const ms = fc.double({ min: 0.01, max: 50, noNaN: true });
  const frame = fc.tuple(
    ms,
    fc.record({ chase: ms, pack: ms, submit: ms }),
    fc.record({ floor: ms, swarm: ms }),
  );
  fc.assert(
    fc.property(fc.array(frame, { minLength: 1 }), (drawn) => {
      const frames = drawn.map(([frameMs, parts, passes]) => frameOf(frameMs, { parts, passes }));
      const { breakdown, frameMs, passes } = figuresOf([{ frames, probes: [] }]);
      const { simulation, drawing, gpu, other, overlap } = breakdown;
      expect(simulation + drawing + gpu + other - overlap).toBeCloseTo(frameMs.mean);
      expect(simulation).toBeCloseTo(drawn.reduce((sum, [, { chase }]) => sum + chase, 0) / drawn.length);
      expect(Math.min(other, overlap)).toBe(0);
      expect(passes[0].gpuMs).toBeGreaterThanOrEqual(passes[1].gpuMs);
      expect(passes[0].share + passes[1].share).toBeCloseTo(1);
    }),
  );
});

test('with no timer, passes come from ablation, which one hitch does not move and which is never negative', () => {
  const probes = [
    ...[4, 4, 90].map((ablationMs) => ({ name: 'floor', ablationMs, pixels: 500 })),
    { name: 'sparks', ablationMs: -0.2, pixels: null },
  ];
  expect(figuresOf([roundOf([10], { passes: { sparks: null, floor: null }, probes })]).passes).toMatchObject([
    { name: 'floor', method: 'ablation', gpuMs: 4, samples: 3, pixels: 500, sprites: 10, uploadBytes: 160 },
    { name: 'sparks', gpuMs: 0, pixels: null },
  ]);
});

test('the answer is one sentence, and may be "cannot tell"', () => {
  const rounds = (...means) => means.map((ms) => roundOf([ms], { passes: { floor: 1, swarm: ms - 4 } }));
  const answer = (a, b) => answerOf(reportOf(measurementOf(a, b)));
  expect(answer(rounds(10, 10))).toBe(
    'A frame takes 10.0 ms (10.0 to 10.0). 70% is GPU passes, led by swarm at 6.00 ms.',
  );
  expect(answer(rounds(10, 10), rounds(12, 12))).toBe(
    'B is slower: it takes 20.0% more time, 12.0 ms a frame against 10.0 (95% interval +20.0% to +20.0%, 2 rounds). The largest clear change is in swarm, from 6.00 to 8.00 ms.',
  );
  expect(answer(rounds(10, 12), rounds(12, 10))).toBe(
    'Cannot tell B from A in speed: 11.0 ms a frame against 11.0, with no interval after 2 rounds.',
  );
  expect(answer(rounds(10, 10, 10, 90), rounds(900, 900, 900, 900))).toMatch(
    /^B is slower: .* \(95% interval \+86\d% or more, 4 rounds\)/,
  );
  expect(answer(rounds(10), rounds(99))).toMatch(
    /^Cannot tell B from A in speed: .* no interval after 1 round/,
  );
});

test('the CSV and the table hold the figures of the JSON, for both sides', () => {
  const rounds = (ms) =>
    [ms, ms + 0.1].map((mean) => roundOf(times(10, mean), { passes: { floor: ms / 2 } }));
  const report = reportOf(measurementOf(rounds(10), rounds(8)));
  const rows = Papa.parse(profileAsCsv(report), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  }).data;
  expect(rows.filter(({ kind }) => kind === 'pass')).toMatchObject([
    { side: 'A', name: 'floor', ms: 5, method: 'timer', sprites: 10, uploadBytes: 160, verdict: null },
    { side: 'B', name: 'floor', ms: 4, verdict: 'faster', percent: expect.closeTo(-20) },
  ]);
  expect(rows.find(({ side, name }) => side === 'B' && name === 'mean').lowPercent).toBe(
    report.comparison.percent.low,
  );
  expect(profileAsText(report)).toMatch(/^pass +floor +5.00 +4.00 +−20.0% .* faster$/m);
  expect(profileAsText(report)).toMatch(/^p99 +– +– +20$/m);
});

test('the trace has a track for each pass, slices that never overlap on one, and counters', () => {
  const slowGpu = { parts: { chase: 1 / 3, pack: 1 / 3, submit: 1 / 3 }, passes: { floor: 4, swarm: 9 } };
  const { traceEvents } = JSON.parse(traceOf(measurementOf([roundOf(times(5), slowGpu)])));
  const tracks = traceEvents.filter(({ name }) => name === 'thread_name');
  expect(tracks.map(({ args }) => args.name)).toEqual([
    'Frame',
    'Simulation',
    'Drawing',
    'GPU: floor',
    'GPU: swarm',
  ]);
  for (const { tid } of tracks) {
    const slices = traceEvents.filter((event) => event.ph === 'X' && event.tid === tid);
    expect(slices.length).toBeGreaterThanOrEqual(5);
    expect(
      slices.filter(({ ts }, index) => index > 0 && ts < slices[index - 1].ts + slices[index - 1].dur),
    ).toEqual([]);
  }
  expect(traceEvents.find(({ name }) => name === 'swarm')).toMatchObject({ ts: 4667, dur: 9000 });
  expect(traceEvents.filter(({ ph }) => ph === 'C').at(-1)).toMatchObject({
    ts: 40_000,
    args: { floor: 160, swarm: 160 },
  });
});

test('when the browser takes most of a frame, the answer says so first', () => {
  const report = reportOf(measurementOf(Array(2).fill(roundOf([100], { passes: { floor: 20 } }))));
  expect(answerOf(report)).toMatch(
    /^A frame takes 100 ms \(100 to 100\). 7\d% is the browser’s own work or waiting, and 20% is GPU passes/,
  );
});

test('in live play, one stall does not become a pass’s cost', () => {
  const frames = [0.1, 0.1, 40, 0.1, 0.1].map((floor) => roundOf([50], { passes: { floor } }).frames[0]);
  expect(figuresOf([{ frames, probes: [], isLive: true }]).passes[0].gpuMs).toBe(0.1);
});

test('a comparison gives a pass the time that its side’s own figures give it', () => {
  const roundWith = (costs) =>
    roundOf([10], {
      passes: { floor: null },
      probes: costs.map((ablationMs) => ({ name: 'floor', ablationMs, pixels: 1 })),
    });
  const side = [roundWith([0, 1, 1]), roundWith([1, 5, 9])];
  const { passes, comparison } = reportOf(measurementOf(side, side));
  expect([passes[0].gpuMs, comparison.parts.find(({ name }) => name === 'floor').aMs]).toEqual([3, 3]);
});

test.each([
  ['one sample', [[24, 28, 1]], 'A frame takes 24.0 ms. That is only a rough figure, from 1 frame.'],
  [
    'overlapping intervals',
    [
      [20, 9, 7],
      [20, 7, 8],
    ],
    'with no clear leader among them.',
  ],
  [
    'a pass that seems longer than the frame',
    [
      [24, 28, 1],
      [24, 28, 1],
    ],
    'with no clear leader among them.',
  ],
])('no pass is said to lead on %s', (_, rounds, ending) => {
  const measured = rounds.map(([ms, swarm, floor]) => roundOf([ms], { passes: { swarm, floor } }));
  expect(answerOf(reportOf(measurementOf(measured))).slice(-ending.length)).toBe(ending);
});

test('a pass that is drawn in a quarter of the frames costs the mean frame a quarter of its time', () => {
  const frames = [{ far: 8 }, {}, {}, {}].map((passes) => frameOf(10, { passes: { floor: 1, ...passes } }));
  const { passes, breakdown } = figuresOf([{ frames, probes: [] }]);
  expect([passes[0], breakdown.gpu]).toMatchObject([{ name: 'far', gpuMs: 2, uploadBytes: 40 }, 3]);
});

test('a pass that drew something is never shown as 0 ms', () => {
  const roundWith = (ablationMs) =>
    roundOf([10], { passes: { floor: null }, probes: [{ name: 'floor', ablationMs, pixels: 1 }] });
  expect(profileAsText(reportOf(measurementOf([-0.02, 0.01].map(roundWith))))).toMatch(/^floor +<0.19 /m);
});

test('a changed picture leads the answer when the speed cannot be told apart', () => {
  const side = [roundOf([10]), roundOf([10])];
  const answerWith = (picture) =>
    answerOf(
      reportOf({
        ...measurementOf(side, side),
        comparison: { confidence: 0.95, picture: { tick: 30, ticks: [15, 30], ...picture } },
      }),
    );
  expect(answerWith({ changedPixels: 1200, share: 0.5, maxError: 245 })).toMatch(
    /^The picture changed: 50% of the pixels \(1,200\) differ at tick 30, by up to 245 of 255. Cannot tell/,
  );
  expect(answerWith({ changedPixels: 0, share: 0, maxError: 0 })).toMatch(
    /The picture is unchanged at the 2 ticks compared.$/,
  );
});
