/** Keeps the nearest few of the bodies that it is shown, in a binary heap with the furthest body on top. */

import { type RowList, reserveRows } from '../../engine/sim/row-list.ts';
import type { BodyTable } from '../kernel/bodies.ts';
import { squareOf } from '../kernel/measuring.ts';
import type { Judge } from './finder.ts';

export class NearestRows implements Judge {
  /** A body whose squared distance is above this bound cannot be among the nearest. */
  boundSquared = 0;

  readonly #table: BodyTable;
  #x = 0;
  #y = 0;
  #wanted = 0;
  #count = 0;
  #rows = new Uint32Array(1);
  #squares = new Float64Array(1);

  constructor(table: BodyTable) {
    this.#table = table;
  }

  get isSingle(): boolean {
    return this.#wanted === 1;
  }

  get isFull(): boolean {
    return this.#count === this.#wanted;
  }

  begin(x: number, y: number, wanted: number, range: number): void {
    this.#x = x;
    this.#y = y;
    this.#wanted = wanted;
    this.#count = 0;
    this.boundSquared = range * range;
    if (wanted <= this.#rows.length) return;
    this.#rows = new Uint32Array(2 * wanted);
    this.#squares = new Float64Array(2 * wanted);
  }

  judge({ rows, count }: Readonly<RowList>): void {
    const { x, y } = this.#table.columns;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      const squared = squareOf(x[row] - this.#x, y[row] - this.#y);
      if (!(squared <= this.boundSquared)) continue;
      if (!this.isFull) this.#rise(this.#count++, row, squared);
      else if (this.#isFurther(0, row, squared)) this.#sink(row, squared);
      if (this.isFull) this.boundSquared = this.#squares[0];
    }
  }

  /** Empties the heap into a list, nearest body first. */
  drainInto(list: RowList): void {
    list.count = 0;
    reserveRows(list, this.#count);
    list.count = this.#count;
    while (this.#count > 0) {
      const last = --this.#count;
      list.rows[last] = this.#rows[0];
      this.#sink(this.#rows[last], this.#squares[last]);
    }
  }

  /** Whether the body at a place in the heap comes after another body. The older body wins a tie. */
  #isFurther(place: number, row: number, squared: number): boolean {
    return this.#squares[place] > squared || (this.#squares[place] === squared && this.#rows[place] > row);
  }

  #rise(from: number, row: number, squared: number): void {
    let place = from;
    while (place > 0) {
      const parent = (place - 1) >> 1;
      if (this.#isFurther(parent, row, squared)) break;
      this.#put(place, this.#rows[parent], this.#squares[parent]);
      place = parent;
    }
    this.#put(place, row, squared);
  }

  /** Replaces the top of the heap. */
  #sink(row: number, squared: number): void {
    let place = 0;
    for (let child = 1; child < this.#count; child = 2 * place + 1) {
      if (child + 1 < this.#count && this.#isFurther(child + 1, this.#rows[child], this.#squares[child]))
        child++;
      if (!this.#isFurther(child, row, squared)) break;
      this.#put(place, this.#rows[child], this.#squares[child]);
      place = child;
    }
    this.#put(place, row, squared);
  }

  #put(place: number, row: number, squared: number): void {
    this.#rows[place] = row;
    this.#squares[place] = squared;
  }
}
