/** Keeps the nearest few of the bodies that it is shown, in a binary heap with the furthest body on top. */

import { type RowList, reserveRows } from '../../engine/sim/row-list.ts';
import type { Circle } from '../../engine/sim/spatial-hash.ts';
import type { BodyTable } from '../kernel/bodies.ts';
import { squareOf } from '../kernel/measuring.ts';
import type { Judge } from './finder.ts';

export class NearestRows implements Judge {
  x = 0;
  y = 0;
  /** A body whose squared distance is above this bound cannot be among the nearest. */
  boundSquared = 0;

  readonly #table: BodyTable;
  #wanted = 0;
  #count = 0;
  /** The heap has one spare place, after its last. A new body waits there until its own place is found. */
  #rows = new Uint32Array(2);
  #squares = new Float64Array(2);

  constructor(table: BodyTable) {
    this.#table = table;
  }

  get isSingle(): boolean {
    return this.#wanted === 1;
  }

  get isFull(): boolean {
    return this.#count === this.#wanted;
  }

  begin({ x, y, radius }: Circle, wanted: number): void {
    this.x = x;
    this.y = y;
    this.#wanted = wanted;
    this.#count = 0;
    this.boundSquared = radius * radius;
    if (wanted < this.#rows.length) return;
    this.#rows = new Uint32Array(2 * wanted);
    this.#squares = new Float64Array(2 * wanted);
  }

  judge({ rows, count }: Readonly<RowList>): void {
    const { x, y } = this.#table.columns;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      const squared = squareOf(x[row] - this.x, y[row] - this.y);
      if (!(squared <= this.boundSquared)) continue;
      const spare = this.#wanted;
      this.#rows[spare] = row;
      this.#squares[spare] = squared;
      if (!this.isFull) this.#rise(spare);
      else if (this.#isFurther(0, spare)) this.#sink(spare);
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
      this.#sink(last);
    }
  }

  /** Compares the bodies at two places. The older body wins a tie. */
  #isFurther(place: number, other: number): boolean {
    const squares = this.#squares;
    return (
      squares[place] > squares[other] ||
      (squares[place] === squares[other] && this.#rows[place] > this.#rows[other])
    );
  }

  /** Adds the body that waits at a place outside the heap. */
  #rise(waiting: number): void {
    let place = this.#count++;
    for (
      let parent = (place - 1) >> 1;
      place > 0 && this.#isFurther(waiting, parent);
      parent = (place - 1) >> 1
    ) {
      this.#copy(parent, place);
      place = parent;
    }
    this.#copy(waiting, place);
  }

  /** Replaces the top of the heap with the body that waits at a place outside the heap. */
  #sink(waiting: number): void {
    let place = 0;
    for (let child = 1; child < this.#count; child = 2 * place + 1) {
      if (child + 1 < this.#count && this.#isFurther(child + 1, child)) child++;
      if (!this.#isFurther(child, waiting)) break;
      this.#copy(child, place);
      place = child;
    }
    this.#copy(waiting, place);
  }

  #copy(from: number, to: number): void {
    this.#rows[to] = this.#rows[from];
    this.#squares[to] = this.#squares[from];
  }
}
