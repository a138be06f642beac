import { detached } from './cell.ts';

const MOST_REMEMBERED = 10_000;

/** Remembers what `compute` gives for each of the short texts that it was last asked about. */
export function remembering<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (known.size >= MOST_REMEMBERED) known.clear();
    const remembered = known.get(text);
    if (remembered !== undefined) return remembered;
    const value = compute(text);
    known.set(detached(text), value);
    return value;
  };
}
