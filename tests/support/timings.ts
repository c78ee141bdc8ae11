/** Seeded timings that drift and scatter as real timings do, and frames and measurements built from them. */

import fc from 'fast-check';

/** Returns a function that draws from the standard normal distribution. */
export function seededNormal(seed) {
  const uniforms = [];
  let batch = 0;
  const uniform = () => {
    if (uniforms.length === 0)
      uniforms.push(
        ...fc.sample(fc.noBias(fc.integer({ min: 1, max: 2 ** 30 })), {
          seed: seed * 1000 + batch++,
          numRuns: 20_000,
        }),
      );
    return uniforms.pop() / 2 ** 30;
  };
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

/**
 * Samples around a mean. Each sample is correlated with the previous sample, and the whole round is a little
 * fast or slow.
 */
export function correlatedRound(normal, meanMs, count) {
  const offset = 0.03 * normal();
  let drift = 0.05 * normal();
  return Array.from({ length: count }, () => {
    drift = 0.9 * drift + 0.05 * Math.sqrt(1 - 0.81) * normal();
    return meanMs * (1 + offset + drift);
  });
}

function startsOf(lengths, firstMs) {
  const starts = [firstMs];
  for (const ms of lengths) starts.push(starts.at(-1) + ms);
  return starts;
}

export function frameOf(
  frameMs,
  { parts = { chase: 1, submit: 0.5 }, passes = { floor: 2 }, startMs = 0, tick = 1 } = {},
) {
  const starts = startsOf(Object.values(parts), startMs);
  return {
    tick,
    startMs,
    frameMs,
    ticks: 1,
    spans: Object.entries(parts).map(([name, ms], index) => ({ name, startMs: starts[index], ms })),
    passes: Object.entries(passes).map(([name, gpuMs]) => ({ name, gpuMs, sprites: 10, uploadBytes: 160 })),
  };
}

export function roundOf(times, options = {}) {
  const starts = startsOf(times, 0);
  return {
    frames: times.map((ms, index) => frameOf(ms, { ...options, startMs: starts[index], tick: index + 1 })),
    probes: options.probes ?? [],
  };
}

export function measurementOf(a, b = undefined, scene = 'seed=test') {
  const runInfo = {
    scene,
    game: 'lab',
    build: '1.0.0+abc',
    rules: 1,
    sceneRules: 2,
    browser: 'a browser',
    renderer: 'a GPU',
    softwareRendering: false,
    canvas: { width: 64, height: 36 },
    tick: 60,
    hash: '0'.repeat(16),
  };
  return {
    mode: 'timedemo',
    sides: [{ label: '', runInfo, rounds: a }, ...(b ? [{ label: 'cull=0', runInfo, rounds: b }] : [])],
    comparison: b && { confidence: 0.95, picture: null },
    command: 'crypt-shuffle profile',
    request: null,
    notes: [],
    complete: true,
    pictures: { passes: [] },
  };
}
