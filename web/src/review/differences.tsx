const WORD = /([\p{L}\p{M}]+|\p{N}+)/u;

const fold = (word: string) =>
  word
    .normalize('NFKD')
    .replace(/\p{M}|^0+(?=\d)/gu, '')
    .toLowerCase();

type Value = string | number | null | undefined;

/** The words of some values, without letter case, accents or leading zeros. */
export function wordsOf(...values: Value[]): Set<string> {
  return new Set(
    values
      .join(' ')
      .split(WORD)
      .filter((_, position) => position % 2 === 1)
      .map(fold),
  );
}

/** Marks the words of `text` that the other side lacks. Order is ignored, since sources arrange their fields freely. */
export function Differing({ text, from }: { text: Value; from: Set<string> | undefined }) {
  const parts = String(text ?? '').split(WORD);
  const differs = (position: number) =>
    position % 2 === 1 && position < parts.length && from?.has(fold(parts[position]!)) === false;
  const runs: { text: string; isMarked: boolean }[] = [];
  for (const [position, part] of parts.entries()) {
    const isMarked = differs(position) || (differs(position - 1) && differs(position + 1));
    const last = runs.at(-1);
    if (last?.isMarked === isMarked) last.text += part;
    else runs.push({ text: part, isMarked });
  }
  return runs.map((run, position) => (run.isMarked ? <mark key={position}>{run.text}</mark> : run.text));
}
