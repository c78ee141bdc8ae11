/** Where does a player's run rank among the bots' runs of the same scene? */

import { parseReplay } from '../../../engine/replay/parse-replay.ts';
import { REPLAY_LIMITS } from '../../../engine/replay/replay.ts';
import { clockTime, ticksIn } from '../../../engine/sim/time.ts';
import {
  type Cells,
  count,
  lifetime,
  lifetimeIn,
  listed,
  ordinal,
  plural,
  range,
  share,
} from '../../statistics/format.ts';
import { confidenceAmong, type Estimate, shareOf } from '../../statistics/intervals.ts';
import { RequestError } from '../../statistics/request-error.ts';
import { factorsOf } from '../pure/labels.ts';
import { everySeed, minutesOfSeed, type Question } from '../pure/question.ts';
import type { StressReport } from '../pure/report.ts';
import { type Grid, OPTIONS, type StressRequest, settingsOf } from '../pure/request.ts';
import { inSeedOrder, newSetting, type SettingRuns } from '../pure/run.ts';
import { intervalNote, startOf } from '../pure/words.ts';
import { type PlayedReplay, type PlayerRun, playReplay } from './player-run.ts';

interface ReplayRequest extends StressRequest {
  readonly played: PlayedReplay;
}

/** The player's place among one group's runs. */
interface Rank {
  readonly group: number;
  /** The number of the group's runs that ended before the player's run did. */
  readonly outlived: number;
  readonly share: Estimate;
  /**
   * Whether the player is shown to be above or below the group's median, corrected for the number of groups.
   */
  readonly verdict: 'above' | 'below' | 'unsure';
}

export interface ReplayFields {
  readonly player: PlayerRun & {
    /**
     * The player's place among all the runs, from 1. For an unfinished run, it is the lowest possible place.
     */
    readonly place: number;
    readonly ranks: readonly Rank[];
  };
}

type Report = StressReport & ReplayFields;

export const PLAYER_LABEL = 'the player';
const RANK_WORDS: Record<Rank['verdict'], string> = { above: 'above', below: 'below', unsure: 'cannot tell' };
const TIMELINE_ROWS = 5;
const DEFAULT_BOTS: Grid = { skill: ['novice', 'regular', 'expert'] };
/** By default the bots may play this many times as long as the player did. */
const BOT_TIME_FACTOR = 1.5;

export const REPLAY: Question<ReplayFields, ReplayRequest> = {
  flag: {
    name: '--replay',
    argument: 'file',
    about: "rank a player's replay of Crypt Shuffle or Horde among the bots' runs of the same scene",
  },
  file: {
    maxMegabytes: REPLAY_LIMITS.megabytes,
    decides: "the replay's own scene",
    allows: ['skill', 'pilot', 'cards', 'seeds', 'seed', 'minutes'],
    *read(bytes, asked) {
      const played = yield* playReplay(parseReplay(bytes), asked.from);
      const { survivalSeconds, seed } = played.player;
      const minutes = Math.min(Math.ceil((BOT_TIME_FACTOR * survivalSeconds) / 60), OPTIONS.minutes.max);
      const grid = asked.grid.skill || asked.grid.pilot ? asked.grid : { ...DEFAULT_BOTS, ...asked.grid };
      return { ...asked, grid, fileDefaults: { minutes }, seedNames: [seed], played };
    },
  },
  defaultSeeds: 20,
  takesGrid: true,
  takesFrom: true,

  check({ played: { player }, minutes }) {
    if (Math.round(ticksIn(60 * minutes)) < Math.round(ticksIn(player.survivalSeconds)))
      throw new RequestError(
        `--minutes ${minutes} would stop the bots before the player's ${lifetime(player.survivalSeconds)}, and leave the rank unknown.`,
      );
  },

  plan(request) {
    const { player, scene, takeover } = request.played;
    const settings = botsOf(request.grid).map(({ label, scene: { pilot, skill, cards } }) =>
      newSetting(label, { ...scene, pilot, skill, cards }),
    );
    const { seeds, minutes } = request;
    return {
      settings,
      play(runner) {
        const minutesEach = takeover ? settings.length * minutes : minutesOfSeed(settings, request);
        runner.expect(seeds * settings.length, seeds * minutesEach);
        return runner.play(everySeed(settings, 0, seeds).map((trial) => ({ ...trial, takeover })));
      },
      fields: (_, played) => ({ player: { ...player, ...ranksOf(player, played) } }),
    };
  },

  answer(report) {
    const { player, groups, runs } = report;
    const start = startOf(groups);
    const time = `${lifetime(player.survivalSeconds)}${start && ` from ${start}`}`;
    const place = `${ordinal(player.place)} of ${count(runs.length + 1)}`;
    const lasted =
      player.outcome === 'died'
        ? `The player lasted ${time}, and ranks ${place}.`
        : `The player was still alive after ${time}, where the replay ends, and ranks ${place} or better.`;
    return `${lasted} ${rankSentence(report)}`;
  },

  notes: ({ player }) =>
    player.outcome === 'died'
      ? []
      : ['The run is unfinished, so the player may outlive more runs than it shows.'],

  summary({ player, groups, settings }) {
    const bots = player.ranks.map(({ group, outlived, share: part, verdict }) => {
      const { label, runs, medianSurvival } = groups[group];
      const { estimate } = medianSurvival;
      const life =
        estimate === null ? `over ${lifetime(60 * settings.minutes)}` : lifetimeIn(medianSurvival)(estimate);
      const cells = [
        label,
        RANK_WORDS[verdict],
        life,
        range(medianSurvival, lifetimeIn(medianSurvival)),
        `${outlived} of ${runs}`,
        range(part, share),
      ];
      // Groups with no median rank above the others, in the order of their means.
      return { seconds: estimate ?? 60 * settings.minutes + groups[group].meanSeconds, cells };
    });
    const life = `${player.outcome === 'died' ? '' : 'over '}${lifetime(player.survivalSeconds)}`;
    const own = { seconds: player.survivalSeconds, cells: [PLAYER_LABEL, '', life, '', '', ''] };
    return [
      ['run by', "player's place", 'median life', '95%', 'runs outlived', '95%'],
      ...[own, ...bots].sort((a, b) => b.seconds - a.seconds).map(({ cells }) => cells),
    ];
  },

  details: timelineOf,
  origin: ({ player }) => `The player's run is of ${player.game} ${player.rules}.`,
};

/** Each label names who plays, even if only one bot does. */
function botsOf(grid: Grid): Pick<SettingRuns, 'label' | 'scene'>[] {
  const [cards] = factorsOf({ grid: { cards: grid.cards } }).filter(({ name }) => name === 'cards');
  return settingsOf(grid).map((scene) => {
    const name = scene.pilot === 'bot' ? scene.skill : scene.pilot;
    return { label: cards ? `${name}, ${cards.labelOf(scene)}` : name, scene };
  });
}

function ranksOf(
  player: PlayerRun,
  played: readonly SettingRuns[],
): Omit<ReplayFields['player'], keyof PlayerRun> {
  const { survivalSeconds: seconds, outcome } = player;
  let place = 1;
  const ranks = played.map((setting, group): Rank => {
    const runs = inSeedOrder(setting);
    const outlived = runs.filter((run) => run.outcome === 'died' && run.survivalSeconds < seconds).length;
    const better = runs.filter((run) => run.outcome === 'survived' || run.survivalSeconds > seconds).length;
    place += better;
    const isMost = (part: number) => shareOf(part, runs.length, confidenceAmong(played.length)).low > 0.5;
    const verdict = isMost(outlived) ? 'above' : outcome === 'died' && isMost(better) ? 'below' : 'unsure';
    return { group, outlived, share: shareOf(outlived, runs.length), verdict };
  });
  return { place, ranks };
}

function rankSentence({ player: { ranks }, groups }: Report): string {
  const clauses = (['above', 'below'] as const).flatMap((side) => {
    const labels = ranks.flatMap((rank) => (rank.verdict === side ? groups[rank.group].label : []));
    return labels.length > 0 ? `${side} the median of ${listed(labels)}` : [];
  });
  const [{ group, outlived, share: part, verdict }] = ranks.toSorted(
    (a, b) => Math.abs(a.share.estimate - 0.5) - Math.abs(b.share.estimate - 0.5),
  );
  const { label, runs } = groups[group];
  const nearest = `The player outlived ${count(outlived)} of ${plural(runs, 'run')} of ${label}${intervalNote(part, share)}.`;
  if (clauses.length === 0) return nearest;
  const standing = `That is ${clauses.join(', and ')}.`;
  return ranks.length > 1 && verdict !== 'unsure' ? standing : `${standing} ${nearest}`;
}

/** The player's figures at a few moments, beside the share of each group that was still alive. */
function timelineOf({ player, groups }: Report): Cells {
  const { series, startSeconds, survivalSeconds } = player;
  const end = series.seconds[series.seconds.length - 1];
  const first = end - survivalSeconds;
  const samples = Array.from({ length: TIMELINE_ROWS }, (_, row) =>
    series.seconds.findLastIndex((seconds) => seconds <= end - (survivalSeconds * row) / TIMELINE_ROWS),
  ).reverse();
  return [
    ['clock', "player's HP", 'level', 'enemies', ...groups.map(({ label }) => `${label} alive`)],
    ...[...new Set(samples)].map((sample) => [
      clockTime(ticksIn(startSeconds + series.seconds[sample])),
      ...[series.hp, series.level, series.enemies].map((column) => count(Math.round(column[sample]))),
      ...groups.map(({ curve }) =>
        share(curve.findLast(({ seconds }) => seconds < series.seconds[sample] - first)?.survival ?? 1),
      ),
    ]),
  ];
}
