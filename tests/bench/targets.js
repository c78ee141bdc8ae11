// The project's speed targets, judged on a run's results. `met` is null for one that the run did not measure.

const MILLION = 1_000_000;
const MOVING_SCENES = ['spread', 'barrage', 'pile'];
/** Five steps of the clock. Below it, a ratio of medians is mostly rounding. */
const COARSE_MS = 0.025;
/** A pause that long costs a frame of its own. */
const HITCH_MS = 8;

const atLeast = (name, value, limit, unit = '×') => ({
  name,
  value,
  unit,
  limit: `≥ ${limit}`,
  met: value >= limit,
});
const atMost = (name, value, limit, unit = '×') => ({
  name,
  value,
  unit,
  limit: `≤ ${limit}`,
  met: value <= limit,
});

export function shortRendererName(name) {
  return /SwiftShader|llvmpipe/.exec(name)?.[0] ?? name;
}

export function judge(results) {
  return [...tickTargets(results), ...frameTargets(results), ...memoryTargets(results)].map((target) =>
    Number.isNaN(target.value) ? { ...target, met: null } : target,
  );
}

function tickTargets({ ticks }) {
  const lead = (scene, enemies, name) => {
    const { ours, [name]: peer } =
      ticks.find((row) => row.scene === scene && row.enemies === enemies)?.ms ?? {};
    if (!peer) return Number.NaN;
    const figure = Math.min(ours.p50, peer.p50) < COARSE_MS ? 'trimmedMean' : 'p50';
    return peer[figure] / ours[figure];
  };
  const leadOverFastest = (scene) => {
    const leads = ['objects', 'flatbush'].map((name) => lead(scene, MILLION, name)).filter(Boolean);
    return leads.length > 0 ? Math.min(...leads) : Number.NaN;
  };
  return [
    ...MOVING_SCENES.flatMap((scene) => [
      atLeast(
        `Tick, ${scene} 1M: lead over the fastest peer`,
        leadOverFastest(scene),
        scene === 'pile' ? 3 : 4,
      ),
      atLeast(`Tick, ${scene} 1M: lead over flatbush`, lead(scene, MILLION, 'flatbush'), 50),
      atLeast(`Tick, ${scene} 100k: lead over Phaser Arcade`, lead(scene, 100_000, 'phaser'), 100),
    ]),
    atMost('Tick, spread 1M: time over the column copy', 1 / lead('spread', MILLION, 'copy'), 5),
    atMost(
      'Tick, collapsed, worst size: time over plain objects',
      worstOf(
        ticks
          .filter(({ scene }) => scene === 'collapsed')
          .map(({ enemies }) => 1 / lead('collapsed', enemies, 'objects')),
      ),
      3,
    ),
    ...[...MOVING_SCENES, 'collapsed'].map((scene) =>
      atMost(`Tick, ${scene}: time from 100k to 1M`, 1 / lead(scene, MILLION, 'tenth'), 14),
    ),
  ];
}

function frameTargets({ frames }) {
  const perRenderer = [...new Set(frames.map((row) => row.renderer))].flatMap((renderer) => {
    const lead = (enemies, figure) => {
      const { ours, pixi } =
        frames.find((row) => row.renderer === renderer && row.scene === 'pile' && row.enemies === enemies)
          ?.painters ?? {};
      return pixi ? pixi[figure].p50 / ours[figure].p50 : Number.NaN;
    };
    const on = shortRendererName(renderer);
    return [
      atLeast(`Finished frame, pile 10k, ${on}: lead over PixiJS`, lead(10_000, 'finishedMs'), 1.2),
      atLeast(`Finished frame, pile 100k, ${on}: lead over PixiJS`, lead(100_000, 'finishedMs'), 4),
      atLeast(`Finished frame, pile 1M, ${on}: lead over PixiJS`, lead(MILLION, 'finishedMs'), 30),
      atLeast(`Pack and submit, pile 100k, ${on}: lead over PixiJS`, lead(100_000, 'submitMs'), 1),
      atLeast(`Pack and submit, pile 1M, ${on}: lead over PixiJS`, lead(MILLION, 'submitMs'), 2),
    ];
  });
  return [
    ...perRenderer,
    atMost('Draw calls, most in any frame', worstOf(frames.map((row) => row.drawCalls)), 6, ''),
  ];
}

function memoryTargets({ ticks, allocation, longRun, firstLoadBytes }) {
  const allocated = (scene, enemies) =>
    allocation.find((row) => row.scene === scene && row.enemies === enemies).bytesPerFrame;
  const growths = allocation.map(({ scene }) => allocated(scene, MILLION) / allocated(scene, 10_000));
  return [
    atMost(
      'Simulation memory an enemy, worst scene at 1M',
      worstOf(ticks.filter((row) => row.enemies === MILLION).map((row) => row.bytesPerEnemy)),
      48,
      ' B',
    ),
    atMost('Allocation a frame from 10k to 1M, worst scene', worstOf(growths), 1.5),
    atMost(
      'Longest garbage collection in a 30-minute run',
      longRun?.longestPauseMs ?? Number.NaN,
      HITCH_MS,
      ' ms',
    ),
    atMost("Crypt Shuffle's first load, gzipped script", firstLoadBytes / 1000, 90, ' kB'),
  ];
}

function worstOf(values) {
  return values.length > 0 ? Math.max(...values) : Number.NaN;
}
