/** Gives `stress` a flag for each question. With none of these flags, the question is `survival`. */

import { type Command, InvalidArgumentError, Option } from 'commander';
import type { StressRequest } from '../lab/stress/pure/request.ts';
import { QUESTION_NAMES, QUESTIONS } from '../lab/stress/questions/index.ts';
import { nonEmpty } from './flags.ts';

const FLAGS = QUESTION_NAMES.flatMap((question) => {
  const { flag, defaultSeeds } = QUESTIONS[question];
  if (!flag) return [];
  const option = flag.argument
    ? new Option(`${flag.name} <${flag.argument}>`, flag.about).argParser((text, earlier?: string) =>
        joined(nonEmpty(text), earlier, flag.joiner),
      )
    : new Option(flag.name, flag.about);
  return [{ question, option, defaultSeeds }];
});

function joined(text: string, earlier?: string, joiner?: string): string {
  if (earlier === undefined) return text;
  if (joiner === undefined) throw new InvalidArgumentError('Give this flag only once.');
  return earlier + joiner + text;
}

export const SEEDS_HELP = `runs for each setting, or the most that a search may use (default: ${[
  QUESTIONS.survival.defaultSeeds,
  ...FLAGS.flatMap(({ option, defaultSeeds }) => (defaultSeeds ? `${defaultSeeds} with ${option.long}` : [])),
].join('; ')})`;

export function addQuestionFlags(command: Command): void {
  for (const [index, { option }] of FLAGS.entries())
    command.addOption(option.conflicts(FLAGS.slice(0, index).map((other) => other.option.attributeName())));
}

export function questionOfFlags(flags: object): Pick<StressRequest, 'question' | 'argument'> {
  const given = new Map<string, unknown>(Object.entries(flags));
  const asked = FLAGS.find(({ option }) => given.has(option.attributeName()));
  if (!asked) return { question: 'survival' };
  const value = given.get(asked.option.attributeName());
  return { question: asked.question, argument: typeof value === 'string' ? value : undefined };
}
