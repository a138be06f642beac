/** Roughly what an entry costs besides its text. */
const ENTRY_BYTES = 200;
/** V8 copies texts up to this length out of the block that they are cut from. */
const SHORT_LENGTH = 12;
const SLOTS = 256;

/** Remembers what `compute` gives for each text, and starts afresh when that takes about `mostBytes`. */
export function remembering<Value, Context = void>(
  compute: (text: string, context: Context) => Value,
  mostBytes = 2_000_000,
): (text: string, context: Context) => Value {
  // V8 finds a text twice as fast in an object as in a Map, and keeps a copy that holds on to no block of the file.
  let known: Record<string, Value> = Object.create(null);
  let bytes = 0;
  const recall = (text: string, context: Context) => {
    const remembered = known[text];
    if (remembered !== undefined) return remembered;
    bytes += text.length + ENTRY_BYTES;
    if (bytes > mostBytes) [known, bytes] = [Object.create(null), 0];
    return (known[text] = compute(text, context));
  };
  // Each such lookup leaves JavaScript to hash the text. A few slots in front spare short ones that.
  const texts = Array.from<string | undefined>({ length: SLOTS });
  const values = Array.from<Value>({ length: SLOTS });
  return (text, context) => {
    if (text.length > SHORT_LENGTH) return recall(text, context);
    let slot = 0;
    for (let at = 0; at < text.length; at++) slot = (slot * 31 + text.charCodeAt(at)) & (SLOTS - 1);
    if (texts[slot] !== text) {
      values[slot] = recall(text, context);
      texts[slot] = text;
    }
    return values[slot]!;
  };
}
