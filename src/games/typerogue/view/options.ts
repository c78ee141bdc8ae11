/** The player's stored Typerogue options. */

import * as v from 'valibot';
import type { OptionsDefinition, StoredOptions } from '../../../app/storage/stored-options.ts';

import { CLASS_IDS, DIFFICULTY_IDS } from '../rules/data.ts';
import { THEMES } from './palette.ts';

const SCHEMA = v.object({
  theme: v.picklist(THEMES),
  music: v.boolean(),
  name: v.string(),
  hero: v.picklist(CLASS_IDS),
  difficulty: v.picklist(DIFFICULTY_IDS),
});

type OptionValues = v.InferOutput<typeof SCHEMA>;
export type Options = StoredOptions<OptionValues>;

export const OPTIONS: OptionsDefinition<OptionValues> = {
  key: 'typerogue/options',
  format: { name: 'typerogue-options', version: 1, schema: SCHEMA },
  defaults: { theme: 'dark', music: true, name: '', hero: 'warrior', difficulty: 'normal' },
};
