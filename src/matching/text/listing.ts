import { compact, fold } from './fold.ts';

/** How goods are described: a title that may hold a brand, a model number and sizes. */
export interface Listing {
  /** Distinct runs of letters and of digits, and whole model numbers. */
  words: string[];
  /** Without their punctuation. */
  modelNumbers: string[];
  /** Sizes, counts and versions. */
  figures: string[];
  colours: string[];
  /** All its letters and digits. */
  key: string;
  /** The words of its description. */
  details: ReadonlySet<string>;
}

export const MODEL_NUMBER_IN_TEXT = /\b[a-z]{1,6}-?\d{2,}[a-z\d]*\b/i;

const COLOURS = new Set(
  'black white red blue green yellow pink purple orange brown silver gold gray cyan magenta'.split(' '),
);
const RUN = /\d+(?:\.\d+)?|[a-z\x80-\uffff]+/g;
const MEASURE =
  /^\d+(?:[.x/-]\d+)*[/-]?(?:[kmgt]b|[kmg]?hz|mp|[cm]?m|in|inch|ft|foot|w|watt|v|p|i|x|s|pk|pack|port|lbs?|oz|ml|mah|rpm|bit|st|nd|rd|th)(?:-\d+[a-z]{2})?$/;

/** Runs of digits or of letters, without a plural's `s` or a version's `.0`. */
const runsOf = (text: string) => (text.match(RUN) ?? []).map((run) => run.replace(/\.0+$|(?<=[a-z]{2}[^s])s$/, ''));

function isModelNumber(token: string, key: string): boolean {
  if (key.length < 4 || !/\d/.test(key) || MEASURE.test(token)) return false;
  return /[a-z]/.test(key) || (key.length > 4 && !token.includes('.'));
}

export function listingOf(values: ReadonlyMap<string, string>): Listing {
  const text = fold(['title', 'brand', 'model'].map((field) => values.get(field) ?? '').join(' ')).replaceAll(
    'grey',
    'gray',
  );
  const words = new Set<string>();
  const figures = new Set<string>();
  const modelNumbers = new Set<string>();
  const model = compact(values.get('model') ?? '');
  if (model.length > 3) modelNumbers.add(model);

  for (const token of text.replaceAll("'", '').split(/[\s,;()[\]]+/)) {
    const key = compact(token);
    const isModel = isModelNumber(token, key);
    if (isModel) modelNumbers.add(key);
    for (const word of runsOf(token)) {
      words.add(word);
      if (!isModel && /^\d/.test(word)) figures.add(word);
    }
  }
  return {
    words: [...words.union(modelNumbers)],
    modelNumbers: [...modelNumbers],
    figures: [...figures],
    colours: [...words.intersection(COLOURS)].sort(),
    key: compact(text),
    details: new Set(runsOf(fold(values.get('description') ?? ''))),
  };
}
