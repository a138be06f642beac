/** Keeps the compiler from dropping reads whose values are not otherwise used. */
const sink = new Float64Array(1);

/**
 * Brings the entries at these places into the processor's cache. Reads from all over a large array are most of what
 * summing costs, and in a loop that does nothing else many of them are under way at once.
 */
export function prefetch(values: Float64Array | Int32Array, places: Int32Array, stride: number): void {
  let total = 0;
  for (let index = 0; index < places.length; index++) {
    const at = places[index]! * stride;
    if (at < values.length) total += values[at]!;
  }
  sink[0] = total;
}
