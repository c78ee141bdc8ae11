/**
 * A breed is the numbers that a kind of enemy has for a stretch of time. A wave table can change a kind's
 * numbers, and the enemies that are already alive keep theirs. Ids ascend with age, so an enemy's id and kind
 * identify its breed, and its row needs no column for the breed.
 */

import { ENEMY_KINDS, type EnemyNumbers } from './data.ts';
import type { CryptWorld } from './world.ts';

export interface Breed extends EnemyNumbers {
  /** The enemies from this id on are of this breed, until the kind's next breed begins. */
  readonly firstId: number;
}

/** The breeds of each kind, oldest first. A change replaces the list, so the picture can tell it has changed. */
export type Kinds = readonly (readonly Breed[])[];

export function kindsWith(numbers: readonly EnemyNumbers[]): Kinds {
  return numbers.map((own) => [{ ...own, firstId: 0 }]);
}

export const STANDARD_KINDS = kindsWith(ENEMY_KINDS);

/** The numbers that an enemy of this kind gets if it spawns now. */
export function newestBreed({ kinds }: Pick<CryptWorld, 'kinds'>, kind: number): Breed {
  return kinds[kind][kinds[kind].length - 1];
}

export function breedOf({ kinds, enemies }: CryptWorld, row: number): Breed {
  const breeds = kinds[enemies.table.columns.kind[row]];
  return breeds.length === 1 ? breeds[0] : breedWithId(breeds, enemies.idOf(row));
}

function breedWithId(breeds: readonly Breed[], id: number): Breed {
  let low = 0;
  for (let high = breeds.length - 1; low < high; ) {
    const middle = (low + high + 1) >>> 1;
    if (breeds[middle].firstId <= id) low = middle;
    else high = middle - 1;
  }
  return breeds[low];
}
