/** Keeps the compiler from dropping reads whose values are not otherwise used. */
const sink = new Float64Array(1);

/**
 * Brings the records at these places into the processor's cache: a place times `stride` is the start of a record, and
 * `last` further on is its end. Reads from all over a large array are most of what a load costs, and in a loop that does
 * nothing else many of them are under way at once.
 */
export function prefetch(values: Float64Array | Int32Array, places: Int32Array, stride: number, last: number): void {
  let total = 0;
  for (let index = 0; index < places.length; index++) {
    const at = places[index]! * stride;
    if (at + last < values.length) total += values[at]! + values[at + last]!;
  }
  sink[0] = total;
}
