/** Gives `stress` a flag for each knob of a scene. */

import { type Command, InvalidArgumentError, Option } from 'commander';
import { ON_OR_OFF, readParameter } from '../app/parameters.ts';
import {
  AUTOMATIC_PILOTS,
  knobText,
  SCENE_KNOB_NAMES,
  SCENE_KNOBS,
  type SceneKnobName,
} from '../games/crypt/scenes/knobs.ts';
import { NUMBER_KNOBS, NUMBER_NAMES, type NumberName } from '../games/crypt/scenes/numbers.ts';
import { noSuchKnob } from '../lab/statistics/unknown-name.ts';
import { BASE_SETTING, flagFor, type Grid, isRepeated, valuesParameter } from '../lab/stress/pure/request.ts';
import { flagOf, nonEmpty } from './flags.ts';
import { UserError } from './user-error.ts';
import { readWavesAt } from './wave-file.ts';

type Assignment = readonly [name: SceneKnobName, values: readonly unknown[]];

/** The other knobs are in the flags too, because Commander names each value as its knob is named. */
export interface KnobFlags {
  readonly set?: readonly Assignment[];
  /** The paths of the wave tables. */
  readonly waves?: readonly string[];
}

const ABOUT: Record<Exclude<SceneKnobName, NumberName | 'waves' | 'rules'>, string> = {
  minute: 'start at this minute, after an invulnerable bot has played the standard game that far',
  spawnInterval: 'seconds between spawns, or "ramp" for the game\'s own',
  schedule: 'intervals at times on the clock, such as 0:00=1.05,2:30=0.22; repeat it to compare curves',
  skill: `the bot's skill: ${SCENE_KNOBS.skill.allowed}`,
  cards:
    'which cards the bot picks: best, random, or an order such as strike,skin; repeat it to compare orders',
  pilot: `who steers: ${AUTOMATIC_PILOTS.join(', ')}`,
  invulnerable: 'the bot takes no damage',
  scythe: 'extra cards for damage',
  circle: 'extra cards for pickup radius',
  strike: 'extra cards for fire rate',
  skin: 'extra cards for armour',
  boots: 'extra cards for speed',
  split: 'extra cards for range',
  level: 'the lowest level to start at, which gives no cards',
  without: 'take away one copy of this card',
  barrage: 'fire 300 shots a second',
  enemies: 'enemies at the start',
  layout: `where those enemies start: ${SCENE_KNOBS.layout.allowed}`,
  clearing:
    'the radius around the player in which no enemy starts; a disc of enemies that are not solid starts beside it',
  topUp: 'replace the dead, to keep --enemies alive',
  bruteShare: 'the share of spawns that are brutes',
  crowding: 'enemies push each other apart like a gas',
  solid: 'enemies are solid bodies that take up room; overrides --crowding',
  viewScale: 'how many times as wide as the standard view the view is',
  drawBack: 'the view widens as the swarm grows',
  wrap: 'enemies that are left far behind come round ahead',
  spreadFire: 'the shots of a tick go to different enemies',
  cardPacing: 'card dialogs are at least ten seconds apart, and offer only cards that have an effect',
  screen: 'the size of the view, outside which enemies spawn',
};

export function addKnobFlags(command: Command, defaultIntervals: readonly (string | number)[]): void {
  command.optionsGroup('Knobs, where a list of values makes a grid:');
  command
    .option(
      '--set <name=list>',
      'set a number of the rules, such as brute.hp=90; repeat it for more of the numbers below',
      (text, earlier: Assignment[] = []) => [...earlier, assignmentOf(text)],
    )
    .option(
      '--waves <file>',
      "a wave table as CSV, in place of the game's own spawning; repeat it to compare tables",
      (path, earlier: string[] = []) => [...earlier, nonEmpty(path)],
    )
    .addHelpText('after', numbersHelp());
  for (const name of Object.keys(ABOUT) as (keyof typeof ABOUT)[]) {
    const read = flagOf(valuesParameter(name));
    const isSwitch = SCENE_KNOBS[name] === ON_OR_OFF;
    const flags = name === 'spawnInterval' ? `${flagFor(name)}, --spawn-interval` : flagFor(name);
    const byDefault =
      name === 'spawnInterval'
        ? `${defaultIntervals.join()} if nothing else is asked, and otherwise ramp`
        : knobText(name, BASE_SETTING[name]);
    const option = new Option(
      `${flags} ${isSwitch ? '[0,1]' : '<list>'}`,
      `${ABOUT[name]}${byDefault ? ` (default: ${byDefault})` : ''}`,
    );
    option.argParser((text: string, earlier: unknown[] = []) => [
      ...(isRepeated(name) ? earlier : []),
      ...read(nonEmpty(text)),
    ]);
    command.addOption(isSwitch ? option.preset('1') : option);
  }
}

function numbersHelp(): string {
  const lines = NUMBER_NAMES.map((name) => {
    const { about, standard } = NUMBER_KNOBS[name];
    return `  ${name.padEnd(21)}${about} (default: ${standard})`;
  });
  return `\nNumbers for --set:\n${lines.join('\n')}`;
}

/** `--set` takes any knob, in any letter case. */
function assignmentOf(text: string): Assignment {
  const [, typed = '', list = ''] = /^\s*([^=]*?)\s*=(.*)$/s.exec(text) ?? [];
  const name = SCENE_KNOB_NAMES.find((known) => known.toLowerCase() === typed.toLowerCase());
  if (!name)
    throw new InvalidArgumentError(typed ? noSuchKnob(typed) : 'Write NAME=VALUE, such as brute.hp=90.');
  return [name, readParameter(name, valuesParameter(name), list.trim())];
}

export async function gridOfFlags(flags: KnobFlags): Promise<Grid> {
  const grid = Object.fromEntries<unknown>(
    Object.entries(flags).filter(([name]) => (SCENE_KNOB_NAMES as string[]).includes(name)),
  );
  if (flags.waves) grid.waves = await Promise.all(flags.waves.map(readWavesAt));
  for (const [name, values] of flags.set ?? []) {
    if (name in grid)
      throw new UserError(`"${name}" is set twice. To compare values, give them as one list with commas.`);
    grid[name] = values;
  }
  return grid;
}
