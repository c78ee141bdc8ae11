/** What a player has chosen in Typerogue, kept from visit to visit. */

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

type Body = v.InferOutput<typeof SCHEMA>;
export type Options = StoredOptions<Body>;

export const OPTIONS: OptionsDefinition<Body> = {
  key: 'typerogue/options',
  format: { name: 'typerogue-options', version: 1, schema: SCHEMA },
  defaults: { theme: 'dark', music: true, name: '', hero: 'warrior', difficulty: 'normal' },
};
