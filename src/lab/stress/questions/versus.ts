/** Does a change of knobs make the game easier or harder? Both sides play the same seeds, until a verdict. */

import {
  differingKnobs,
  knobText,
  type Scene,
  type SceneKnobName,
} from '../../../games/crypt/scenes/knobs.ts';
import { changedScene } from '../../../games/crypt/scenes/spawn-knobs.ts';
import { listed } from '../../statistics/format.ts';
import { CONFIDENCE, confidenceAmong } from '../../statistics/intervals.ts';
import { RequestError } from '../../statistics/request-error.ts';
import {
  type Change,
  type ComparisonFields,
  changeOf,
  comparisonOf,
  reachedLimit,
  standingOf,
} from '../pure/change.ts';
import { changeAnswer, changeCells, changeGate, changeNotes, type Wording } from '../pure/change-words.ts';
import { labelledSettings } from '../pure/labels.ts';
import { everySeed, minutesOfSeed, type Plan, type Question, type Runner } from '../pure/question.ts';
import { type Grid, refuseInvulnerable, refuseUnplayable, type StressRequest } from '../pure/request.ts';
import { newSetting, type SettingRuns } from '../pure/run.ts';
import { givesScene, WHOLE_GAME } from '../pure/whole-game.ts';
import { changesIn, EXAMPLE, FLAG } from './versus-query.ts';

interface VersusFields extends ComparisonFields {
  /** The query that turns side A into side B. */
  readonly vs: string;
}

interface Pair {
  readonly label: string;
  readonly a: SettingRuns;
  readonly b: SettingRuns;
}

/** Lives are skewed, so Student's interval cannot be trusted on far fewer seeds. */
const FIRST_LOOK = 16;
/** A change that is felt on few seeds may be missed by an early look, or be seen as smaller than it is. */
const LEAST_CHANGED_RUNS = 8;
/** A value with a longer text, such as a schedule, is left out of labels. */
const MAX_LABEL_VALUE = 24;

export const VERSUS: Question<VersusFields> = {
  flag: {
    name: FLAG,
    argument: 'query',
    joiner: '&',
    about: `compare with a side B that has these knobs changed, such as '${EXAMPLE}'`,
  },
  page: {
    label: 'What does a change do?',
    field: { label: 'Change', unit: 'knob=value, joined by &', example: EXAMPLE },
  },
  defaultSeeds: 400,
  needsDeaths: true,
  takesGrid: true,
  sidesOfSetting: 2,

  defaultsFor(given, argument = '') {
    const changed = new URLSearchParams(argument);
    return givesScene(given) || changed.has('skill') || changed.has('pilot') ? null : WHOLE_GAME;
  },

  check({ grid, argument = '' }) {
    const changes = changesIn(argument);
    const changed: Grid = Object.fromEntries(Object.entries(changes).map(([name, value]) => [name, [value]]));
    // Side A's skill may stay behind when side B changes the pilot.
    refuseUnplayable({ pilot: grid.pilot, ...changed }, FLAG);
    refuseInvulnerable(changed, FLAG);
    const varied = namesIn(changes).find((name) => (grid[name]?.length ?? 0) > 1);
    if (varied) throw new RequestError(`${FLAG} changes "${varied}", so give side A only one value for it.`);
  },

  plan: (request) => new VersusPlan(request),
  answer: (report) => changeAnswer(report, wordingOf(report)),
  notes: (report) => changeNotes(report, wordingOf(report)),
  summary: changeCells,
  gate: (report, maxPercent) => changeGate(report, maxPercent, wordingOf(report)),
};

function namesIn(changes: Partial<Scene>): SceneKnobName[] {
  return Object.keys(changes) as SceneKnobName[];
}

function changePhrases(vs: string): string[] {
  const changes = changesIn(vs);
  return namesIn(changes).map((name) => {
    const text = knobText(name, changes[name] as Scene[SceneKnobName]);
    if (text === '') return `no ${name}`;
    if (name === 'waves') return 'the other wave table';
    return text.length > MAX_LABEL_VALUE ? `the other ${name}` : `${name} ${text}`;
  });
}

function wordingOf({ vs }: VersusFields): Wording {
  return {
    side: `with ${listed(changePhrases(vs))}`,
    limitRemedy: 'Give more minutes, a faster spawn rate or a weaker skill.',
    seedRemedy: 'More seeds would narrow the interval.',
  };
}

/**
 * The numbers of seeds after which the result is looked at, and each look's confidence. Every look is a
 * chance of a false verdict, so the looks share the 5%. The last look gets half, because it decides the
 * closest cases.
 */
function looksUpTo(seeds: number): { seeds: number; confidence: number }[] {
  const early: number[] = [];
  for (let look = FIRST_LOOK; look * 1.5 <= seeds; look *= 2) early.push(look);
  return [
    ...early.map((look) => ({ seeds: look, confidence: confidenceAmong(2 * early.length) })),
    { seeds, confidence: early.length > 0 ? confidenceAmong(2) : CONFIDENCE },
  ];
}

class VersusPlan implements Plan<VersusFields> {
  readonly settings: readonly SettingRuns[];
  readonly #request: StressRequest;
  readonly #vs: string;
  readonly #pairs: readonly Pair[];
  readonly #looks: ReturnType<typeof looksUpTo>;

  constructor(request: StressRequest) {
    this.#request = request;
    this.#vs = request.argument ?? '';
    this.#looks = looksUpTo(request.seeds);
    const changes = changesIn(this.#vs);
    const changed = changePhrases(this.#vs).join(', ');
    this.#pairs = labelledSettings(request).map(({ label, scene }, _, all) => ({
      label,
      a: newSetting(`A (${all.length > 1 ? label : 'as it is'})`, scene),
      b: newSetting(`B (${all.length > 1 ? label : changed})`, changedScene(scene, changes)),
    }));
    this.settings = sidesOf(this.#pairs);
  }

  fields(): VersusFields {
    return { vs: this.#vs, comparison: comparisonOf(this.#pairs.map((pair) => this.#changeOf(pair))) };
  }

  async play(runner: Runner): Promise<void> {
    let open = this.#pairs;
    let played = { seeds: 0, runs: 0, minutes: 0 };
    for (const { seeds } of this.#looks) {
      const settings = sidesOf(open);
      const upTo = (last: number) => ({
        seeds: last,
        runs: played.runs + (last - played.seeds) * settings.length,
        minutes: played.minutes + (last - played.seeds) * minutesOfSeed(settings, this.#request),
      });
      const most = upTo(this.#request.seeds);
      runner.expect(most.runs, most.minutes, 'at most');
      await runner.play(everySeed(settings, played.seeds, seeds));
      played = upTo(seeds);
      open = open.filter((pair) => !this.#isSettled(pair));
      if (open.length === 0) return;
    }
  }

  /** A sweep that was stopped between two looks is judged with the confidence of the later look. */
  #changeOf(pair: Pair): Change | null {
    const { label, a, b } = pair;
    const look = this.#looks.find(({ seeds }) => seeds >= a.runs.size);
    return changeOf(
      { label, a: a.runs, b: b.runs, isSameScene: isSameScene(pair) },
      confidenceAmong(this.#pairs.length, look?.confidence),
    );
  }

  /** A gate asks about the size of the change, so a mere verdict does not settle it. */
  #isSettled(pair: Pair): boolean {
    const change = this.#changeOf(pair);
    if (!change || isSameScene(pair) || reachedLimit(change)) return true;
    if (change.pairs - change.equalRuns < LEAST_CHANGED_RUNS) return false;
    const { maxChange } = this.#request;
    if (maxChange === undefined) return change.verdict !== 'unsure';
    return ['over', 'within'].includes(standingOf(change, maxChange));
  }
}

function sidesOf(pairs: readonly Pair[]): SettingRuns[] {
  return pairs.flatMap(({ a, b }) => [a, b]);
}

function isSameScene({ a, b }: Pair): boolean {
  return differingKnobs(a.scene, b.scene).length === 0;
}
