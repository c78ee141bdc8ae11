/**
 * Measures what each card is worth. The same seeds are played with the usual build, with one more copy of the
 * card, and with one copy fewer.
 */

import { UPGRADE_IDS, type UpgradeId } from '../../../games/crypt/rules/data.ts';
import { SCENE_KNOBS, type Scene } from '../../../games/crypt/scenes/knobs.ts';
import {
  type Cells,
  count,
  lifetime,
  NO_FIGURE,
  plural,
  range,
  share,
  signedSeconds,
} from '../../statistics/format.ts';
import { playGrid, type Question } from '../pure/question.ts';
import type { Group } from '../pure/report.ts';
import { refuseValue, settingsOf } from '../pure/request.ts';
import { newSetting, pairedGains, type SettingRuns } from '../pure/run.ts';
import { intervalNote, MANY, nobodyDied, VERDICT_WORDS } from '../pure/words.ts';
import { correctedWorths, isWithheld, type Worth } from '../pure/worth.ts';

/** A card's worth. The inherited fields are the seconds gained by one more copy. */
export interface CardValue extends Worth {
  readonly card: UpgradeId;
  /** The seconds lost by one copy fewer, measured only on seeds whose build has the card. */
  readonly oneFewer: Worth;
}

export interface CardFields {
  readonly cardValues: readonly CardValue[];
}

const FLAG = '--card-values';

export const CARD_VALUES: Question<CardFields> = {
  flag: { name: FLAG, about: 'measure the seconds that each card adds to a run' },
  page: { label: 'Which card matters most?' },
  defaultSeeds: 30,
  needsDeaths: true,

  check({ grid }) {
    for (const id of UPGRADE_IDS) {
      refuseValue(grid, FLAG, id, SCENE_KNOBS[id].max, 'there is no room for one more');
      refuseValue(grid, FLAG, 'without', id, 'it takes each card away itself');
    }
  },

  plan(request) {
    const settings = cardSettings(settingsOf(request.grid)[0]);
    return {
      settings,
      play: (runner) => playGrid(runner, settings, request),
      fields: () => ({ cardValues: cardValuesOf(settings) }),
    };
  },

  answer(report) {
    const noDeaths = nobodyDied(report);
    return noDeaths
      ? `Cannot tell what any card is worth. ${noDeaths}; try a shorter interval.`
      : cardAnswer(report.cardValues, report.groups[0]);
  },

  notes({ runs, cardValues }) {
    const notes: string[] = [];
    const censored = runs.filter(({ outcome }) => outcome === 'survived').length;
    if (censored < runs.length && censored > MANY * runs.length)
      notes.push(
        `${share(censored / runs.length)} of the runs reached the time limit, so a card may be worth more than it shows. Give more minutes.`,
      );
    if (cardValues.some((value) => isWithheld(value) || isWithheld(value.oneFewer)))
      notes.push(
        'The verdicts are corrected for their number, so an interval that only just excludes zero gets no verdict.',
      );
    return notes;
  },

  summary: ({ cardValues }) => cardCells(cardValues),
  featured: ({ groups }) => groups.slice(0, 1),
};

/** The base setting, followed for each card by a setting with one more copy and a setting with one fewer. */
function cardSettings(base: Scene): SettingRuns[] {
  return [
    newSetting('as it is', base),
    ...UPGRADE_IDS.flatMap((id) => [
      newSetting(`one more ${id}`, { ...base, [id]: base[id] + 1 }),
      { ...newSetting(`one fewer ${id}`, { ...base, without: id }), needsLostCard: true },
    ]),
  ];
}

/** Takes the runs in the order of `cardSettings`, and returns the cards with the most valuable first. */
function cardValuesOf([base, ...changed]: readonly SettingRuns[]): CardValue[] {
  const worths = correctedWorths(
    changed.map((setting, index) =>
      index % 2 === 0 ? pairedGains(base, setting) : pairedGains(setting, base),
    ),
  );
  return UPGRADE_IDS.map((card, index) => ({
    card,
    ...worths[2 * index],
    oneFewer: worths[2 * index + 1],
  })).sort((a, b) => (b.estimate ?? 0) - (a.estimate ?? 0));
}

function cardAnswer(values: readonly CardValue[], base: Group): string {
  const best = values.find(({ verdict }) => verdict === 'helps');
  const unsure = values.filter(({ verdict }) => verdict === 'unsure').map(({ card }) => card);
  if (!best || best.estimate === null)
    return `Cannot tell that one more of any card helps, on ${plural(values[0].pairs, 'seed')}.`;
  const rivals = values.filter(
    (value) => value !== best && value.verdict === 'helps' && (value.high ?? 0) >= (best.low ?? 0),
  );
  return [
    `One more ${best.card} gains the most: ${signedSeconds(best.estimate)} s${intervalNote(best, signedSeconds)} on a mean of ${lifetime(base.meanSeconds)}.`,
    rivals.length > 0 ? `Its interval overlaps that of ${rivals.map(({ card }) => card).join(' and ')}.` : '',
    unsure.length > 0 ? `Cannot tell for ${unsure.join(', ')}.` : '',
  ]
    .filter(Boolean)
    .join(' ');
}

function cardCells(values: readonly CardValue[]): Cells {
  const cellsOf = (worth: Worth) =>
    worth.estimate === null
      ? [NO_FIGURE, NO_FIGURE, '0', 'not played']
      : [
          signedSeconds(worth.estimate),
          range(worth, signedSeconds),
          count(worth.pairs),
          VERDICT_WORDS[worth.verdict],
        ];
  return [
    [
      'card',
      's gained by one more',
      '95%',
      'seeds',
      'verdict',
      's lost by one fewer',
      '95%',
      'seeds',
      'verdict',
    ],
    ...values.map((value) => [value.card, ...cellsOf(value), ...cellsOf(value.oneFewer)]),
  ];
}
