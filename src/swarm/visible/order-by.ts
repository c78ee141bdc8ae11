/** A radix sort, whose time is linear in the number of bodies however they are clumped. */

const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
const SIGN_BIT = 1 << 31;

const starts = new Uint32Array(DIGIT_MASK + 1);

/**
 * Puts the first `count` indices of `keys` in ascending order of their keys, and keeps the order of equal
 * keys. `order` and `spare` are working memory, and one of the two is returned with the result.
 */
export function orderBy(
  keys: Float32Array,
  count: number,
  order: Uint32Array,
  spare: Uint32Array,
): Uint32Array {
  const bits = new Int32Array(keys.buffer);
  for (let index = 0; index < count; index++) order[index] = index;
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    starts.fill(0);
    for (let index = 0; index < count; index++) starts[digitOf(bits[index], shift)]++;
    for (let digit = 1; digit <= DIGIT_MASK; digit++) starts[digit] += starts[digit - 1];
    for (let index = count - 1; index >= 0; index--)
      spare[--starts[digitOf(bits[order[index]], shift)]] = order[index];
    [order, spare] = [spare, order];
  }
  return order;
}

/** With the sign flipped, and with every bit of a negative number flipped, f32s sort as unsigned integers. */
function digitOf(bits: number, shift: number): number {
  return ((bits ^ ((bits >> 31) | SIGN_BIT)) >>> shift) & DIGIT_MASK;
}
