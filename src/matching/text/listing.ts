import { compact, fold } from './fold.ts';

/** How goods are described: a title that may hold a brand, a model number and sizes. */
export interface Listing {
  /** Distinct runs of letters and of digits, and whole model numbers. */
  words: string[];
  /** The words of its title that are neither its brand's nor a model number. */
  ownWords: string[];
  /** Without their punctuation. */
  modelNumbers: string[];
  /** The model number that has a field of its own. */
  model: string | undefined;
  /** Sizes, counts and versions. */
  figures: string[];
  /** All its letters and digits. */
  key: string;
  /** Its title, brand and model, folded. */
  text: string;
  /** The words of its description. */
  details: ReadonlySet<string>;
}

export const MODEL_NUMBER_IN_TEXT = /\b[a-z]{1,6}-?\d{2,}[a-z\d]*\b/i;

const RUN = /\d+(?:\.\d+)?|[a-z\x80-\uffff]+/g;
const MEASURE =
  /^\d+(?:[.x/-]\d+)*[/-]?(?:[kmgt]b|[kmg]?hz|mp|[cm]?m|in|inch|ft|foot|w|watt|v|p|i|x|s|pk|pack|ct|pcs?|pin|port|lbs?|oz|ml|mah|rpm|bit|st|nd|rd|th)(?:-\d+[a-z]{2})?$/;
/** `version7`, `f/2.8`, `5.0/other` and `3-outlet`. */
const FIGURE_AND_WORD = /^[a-z]{6,}\d$|^[a-z]+\/[\d.-]+$|^[\d.]+\/[a-z]+$|^\d{1,3}(?:\.\d)?-[a-z]{4,}$/;
/** A model that has no digit is known by its capitals, at the end of a title that is not all in capitals. */
const LETTERED_MODEL = /[a-z].* - ([A-Z][A-Z/-]{4,})$/;
/** Some model fields hold a name, such as `Wireless Keyboard`. */
const MODEL_IN_FIELD = /\d|^[^a-z\s]+$/;
/** Trade marks, packaging and the versions of a system that a program runs on say nothing of which product it is. */
const NOISE =
  /\((?:r|tm|c)\)|\b(?:jewel (?:case|box)|jc|(?:large|small|mini|retail|dvd)[ -]box|retail packaging|free shipping)\b|(?<=\bwin(?:dows)?)(?:[ /,]+(?:95|98|98se|nt|me|2000|2k|xp|vista)\b){2,}|(?<=\bmac) ?(?:os ?x? )?v?\.?10\.\d[\d.]*|\b(?:or (?:later|higher)|& up)\b/g;

/** Runs of digits or of letters, without a plural's `s` or a version's `.0`. */
const runsOf = (text: string) => (text.match(RUN) ?? []).map((run) => run.replace(/\.0+$|(?<=[a-z]{2}[^s])s$/, ''));

function isModelNumber(token: string, key: string): boolean {
  if (key.length < 4 || !/\d/.test(key) || MEASURE.test(token) || FIGURE_AND_WORD.test(token)) return false;
  return /[a-z]/.test(key) || (key.length > 4 && !token.includes('.'));
}

function modelIn(field: string): string | undefined {
  const key = compact(field);
  return MODEL_IN_FIELD.test(field) && (key.length > 3 || /^[a-z]\w\d$/.test(key)) ? key : undefined;
}

const plain = (text = '') => fold(text).replace(NOISE, ' ').replaceAll("'", '').replaceAll('grey', 'gray');

export function listingOf(values: ReadonlyMap<string, string>): Listing {
  const [title, brand] = [plain(values.get('title')), plain(values.get('brand'))];
  const text = `${title} ${brand} ${plain(values.get('model'))}`;
  const words = new Set<string>();
  const figures = new Set<string>();
  const modelNumbers = new Set<string>();
  const model = modelIn(values.get('model') ?? '');
  if (model) modelNumbers.add(model);
  const lettered = LETTERED_MODEL.exec(values.get('title') ?? '');
  if (lettered) modelNumbers.add(compact(lettered[1]!));

  for (const token of text.split(/[\s,;()[\]]+/)) {
    const key = compact(token);
    const isModel = isModelNumber(token, key);
    if (isModel) modelNumbers.add(key);
    for (const word of runsOf(token)) {
      words.add(word);
      if (!isModel && /^\d/.test(word)) figures.add(word);
    }
  }
  const ofBrand = runsOf(brand);
  return {
    words: [...words.union(modelNumbers)],
    ownWords: [...new Set(runsOf(title))].filter((word) => !ofBrand.includes(word) && /^\D{3}/.test(word)),
    modelNumbers: [...modelNumbers],
    model,
    figures: [...figures],
    key: compact(text),
    text,
    details: new Set(runsOf(fold(values.get('description') ?? ''))),
  };
}
