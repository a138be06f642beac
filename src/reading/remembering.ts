/** Roughly what an entry costs besides its text. */
const ENTRY_BYTES = 200;

/** Remembers what `compute` gives for each text, and starts afresh when that takes about `mostBytes`. */
export function remembering<Value, Context = void>(
  compute: (text: string, context: Context) => Value,
  mostBytes = 2_000_000,
): (text: string, context: Context) => Value {
  // V8 finds a text twice as fast in an object as in a Map, and keeps a copy that holds on to no block of the file.
  let known: Record<string, Value> = Object.create(null);
  let bytes = 0;
  return (text, context) => {
    const remembered = known[text];
    if (remembered !== undefined) return remembered;
    bytes += text.length + ENTRY_BYTES;
    if (bytes > mostBytes) [known, bytes] = [Object.create(null), 0];
    return (known[text] = compute(text, context));
  };
}
