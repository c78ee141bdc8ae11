/** What a player has chosen in Typerogue, kept from visit to visit. */

import * as v from 'valibot';
import { Kept } from '../../../engine/host/kept.ts';
import type { Page } from '../../../engine/host/visit.ts';
import { CLASS_IDS, DIFFICULTY_IDS } from '../rules/data.ts';
import { THEMES } from './palette.ts';

const SCHEMA = v.object({
  theme: v.picklist(THEMES),
  music: v.boolean(),
  name: v.string(),
  hero: v.picklist(CLASS_IDS),
  difficulty: v.picklist(DIFFICULTY_IDS),
});

export type Options = Kept<v.InferOutput<typeof SCHEMA>>;

export function openOptions(page: Page): Options {
  return new Kept(
    page,
    'typerogue/options',
    { name: 'typerogue-options', version: 1, schema: SCHEMA },
    { theme: 'dark', music: true, name: '', hero: 'warrior', difficulty: 'normal' },
  );
}
