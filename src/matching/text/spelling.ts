import { codeAt } from './code-at.ts';
import { MAX_NAME_LENGTH } from './name.ts';

// Three rows of the edit table, reused because this runs millions of times.
const ROWS = [0, 1, 2].map(() => new Uint16Array(4 * MAX_NAME_LENGTH));

/** Edits (a swap of neighbours is one) that turn one text into the other, or `limit + 1` if that is more. */
export function editDistance(a: string, b: string, limit: number): number {
  let [older, previous, row] = ROWS as [Uint16Array, Uint16Array, Uint16Array];
  const width = b.length;
  if (Math.abs(a.length - width) > limit || width >= row.length) return limit + 1;
  for (let j = 0; j <= width; j++) previous[j] = j;
  for (let i = 1; i <= a.length; i++) {
    const letter = codeAt(a, i - 1);
    let least = (row[0] = i);
    for (let j = 1; j <= width; j++) {
      const other = codeAt(b, j - 1);
      let cost = Math.min(previous[j]! + 1, row[j - 1]! + 1, previous[j - 1]! + (letter === other ? 0 : 1));
      if (i > 1 && j > 1 && letter === codeAt(b, j - 2) && other === codeAt(a, i - 2)) {
        cost = Math.min(cost, older[j - 2]! + 1);
      }
      row[j] = cost;
      if (cost < least) least = cost;
    }
    if (least > limit) return limit + 1;
    const spare = older;
    older = previous;
    previous = row;
    row = spare;
  }
  return Math.min(previous[width]!, limit + 1);
}

/** How many edits still leave a word of this length recognisable. */
export const editsAllowed = (length: number): number => (length < 4 ? 0 : length < 8 ? 1 : 2);

const SOUNDS: [RegExp, string][] = [
  [/ight/g, 'ite'],
  [/ough$/, 'u'],
  [/our/g, 'or'],
  [/(?<=[tb])re(?=s?$)/, 'er'],
  [/mme$/, 'm'],
  [/ph/g, 'f'],
  [/(?<=[bdgkst])h/g, ''],
  [/ck|c(?![eiyh])|q/g, 'k'],
  [/z/g, 's'],
  [/w/g, 'v'],
  [/y|ee/g, 'i'],
  [/oo|ou/g, 'u'],
  [/(?<=[aou])e/g, ''],
  [/([a-z])\1/g, '$1'],
];

/** One form for spellings that sound alike: British and American, informal, or two ways to write another script. */
const soundOf = (text: string) => SOUNDS.reduce((sound, [from, to]) => sound.replace(from, to), text);

/** No respelling adds or removes one of these, so they settle most comparisons. */
const STEADY_LETTERS = lettersOf('abdjlmnrtx');

export const isSoundAlike = (a: string, b: string): boolean =>
  Math.abs(a.length - b.length) < 5 &&
  ((lettersOf(a) ^ lettersOf(b)) & STEADY_LETTERS) === 0 &&
  soundOf(a) === soundOf(b);

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Which letters a word has. One edit changes at most two bits. */
export function lettersOf(word: string): number {
  let letters = 0;
  for (let i = 0; i < word.length; i++) letters |= 1 << (codeAt(word, i) % 30);
  return letters;
}

const SKETCH_SIZE = 16;
const BLANK_SKETCH = Array.from({ length: SKETCH_SIZE }, () => 0);

/** A text's pairs of letters, hashed into 512 bits. */
export type Sketch = readonly number[];

export function sketchOf(text: string): Sketch {
  const sketch: number[] = BLANK_SKETCH.slice();
  for (let i = 0, previous = 0, { length } = text; i <= length; i++) {
    const letter = i < length ? codeAt(text, i) : 0;
    const bit = Math.imul(previous * 131 + letter, 0x9e3779b1) >>> 23;
    sketch[bit >>> 5]! |= 1 << (bit & 31);
    previous = letter;
  }
  return sketch;
}

/** The share of letter pairs that two texts have in common, from 0 to 1. */
export function likeness(a: Sketch, b: Sketch): number {
  let shared = 0;
  let either = 0;
  for (let i = 0; i < SKETCH_SIZE; i++) {
    shared += countBits(a[i]! & b[i]!);
    either += countBits(a[i]! | b[i]!);
  }
  return (2 * shared) / (shared + either);
}
