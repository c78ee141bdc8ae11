/** Gives `stress` a flag for each knob of a scene. */

import { type Command, Option } from 'commander';
import { ON_OR_OFF } from '../app/parameters.ts';
import { SCENE_KNOB_NAMES, SCENE_KNOBS, type SceneKnobName, textOf } from '../games/crypt/scenes/knobs.ts';
import { BASE_SETTING, flagFor, type Grid, isRepeated, valuesParameter } from '../lab/stress/pure/request.ts';
import { flagOf, nonEmpty } from './flags.ts';

const ABOUT: Record<SceneKnobName, string> = {
  minute: 'start at this minute, after an invulnerable bot has played the standard game that far',
  spawnInterval: 'seconds between spawns, or "ramp" for the game\'s own',
  schedule: 'intervals at times on the clock, such as 0:00=1.05,2:30=0.22; repeat it to compare curves',
  skill: `the bot's skill: ${SCENE_KNOBS.skill.allowed}`,
  cards:
    'which cards the bot picks: best, random, or an order such as strike,skin; repeat it to compare orders',
  pilot: 'who steers: bot or still',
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
  topUp: 'replace the dead, to keep --enemies alive',
  bruteShare: 'the share of spawns that are brutes',
  crowding: 'enemies push each other apart like a gas',
  solid: 'enemies are solid bodies that take up room; overrides --crowding',
  drawBack: 'the view widens as the swarm grows',
  screen: 'the size of the view, outside which enemies spawn',
};

export function addKnobFlags(command: Command, defaultIntervals: readonly (string | number)[]): void {
  command.optionsGroup('Knobs, where a list of values makes a grid:');
  for (const name of Object.keys(ABOUT) as SceneKnobName[]) {
    const read = flagOf(valuesParameter(name));
    const isSwitch = SCENE_KNOBS[name] === ON_OR_OFF;
    const flags = name === 'spawnInterval' ? `${flagFor(name)}, --spawn-interval` : flagFor(name);
    const byDefault = name === 'spawnInterval' ? defaultIntervals.join() : textOf(BASE_SETTING[name]);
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

/** The knobs that were given. Commander names each value as its knob is named. */
export function gridOfFlags(flags: object): Grid {
  return Object.fromEntries(
    Object.entries(flags).filter(([name]) => (SCENE_KNOB_NAMES as string[]).includes(name)),
  );
}
