type Numbers = Uint8Array | Int32Array | Float64Array | BigInt64Array;

/** The same array if it has this length, and otherwise a copy with room to spare. */
export function withRoom<Values extends Numbers>(values: Values, length: number): Values {
  if (length <= values.length) return values;
  const larger = new (values.constructor as new (length: number) => Values)(2 * length);
  larger.set(values as never);
  return larger;
}
