/** Keeps the rows of a refused wave table for this tab. The address holds only the last table that was right. */

import * as v from 'valibot';
import { storedValue, tryToStore } from '../../app/storage/if-available.ts';
import type { Cells } from '../../games/crypt/scenes/waves/rows.ts';
import type { WaveTable } from '../../games/crypt/scenes/waves/table.ts';
import { wavesAsCsv } from '../../games/crypt/scenes/waves/write-waves.ts';

const KEY = 'crypt-shuffle-wave-draft';
const DRAFT = v.object({ table: v.string(), rows: v.array(v.record(v.string(), v.string())) });

/** `rows` were typed over `table`. With null, the draft is forgotten. */
export function rememberDraft(table: WaveTable, rows: readonly Cells[] | null): void {
  tryToStore('sessionStorage', KEY, rows && { table: wavesAsCsv(table), rows });
}

export function rememberedDraft(table: WaveTable): Cells[] | null {
  const draft = storedValue('sessionStorage', KEY);
  return v.is(DRAFT, draft) && draft.table === wavesAsCsv(table) ? draft.rows : null;
}
