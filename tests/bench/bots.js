// The skill `master` beside the other pilots: the targets and the report's section. page/bots.ts measures.

const MAX_COST_RATIO = 10;
const MIN_LIFE_RATIO = 1.33;

/** `atLeast` and `atMost` each make a target. A figure that the run did not measure is NaN. */
export function botTargets({ bots }, { atLeast, atMost }) {
  const { master, ...others } = bots?.lifeSeconds ?? {};
  const worstRatio = (figure) =>
    bots ? Math.max(...bots.costs.map((row) => row.master[figure] / row.expert[figure])) : Number.NaN;
  return [
    atMost("master, worst scene: thinking time over expert's", worstRatio('thinkUs'), MAX_COST_RATIO),
    atMost("master, worst scene: whole tick over expert's", worstRatio('tickUs'), MAX_COST_RATIO),
    atLeast(
      "master at minute 10: mean life over the best other pilot's",
      master / Math.max(...Object.values(others)),
      MIN_LIFE_RATIO,
    ),
  ];
}

/** `table` writes a table, and `figure` writes a number. */
export function botSection({ bots: { seeds, lifeSeconds, costs } }, table, figure) {
  const lives = Object.entries(lifeSeconds).map(([name, seconds]) => `${name} ${figure(seconds)} s`);
  const rows = costs.map(({ name, expert, master }) => [
    name,
    ...['thinkUs', 'tickUs'].flatMap((key) => [
      figure(expert[key]),
      figure(master[key]),
      `${figure(master[key] / expert[key])}×`,
    ]),
  ]);
  return [
    '### Bots, in microseconds a tick',
    table(
      ['Scene', 'expert thinks', 'master thinks', 'Ratio', "expert's tick", "master's tick", 'Ratio'],
      rows,
    ),
    `At minute 10 with a spawn every 0.02 s, the mean lives on ${seeds} seeds were: ${lives.join(', ')}.`,
  ].join('\n\n');
}
