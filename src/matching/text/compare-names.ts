import { codeAt } from './code-at.ts';
import { headsOf, type Name, tailInitialsOf, tailsOf } from './name.ts';
import { countBits, editDistance, editsAllowed, isSoundAlike, lettersOf, likeness, sketchOf } from './spelling.ts';
import { isYear, MINOR_WORDS } from './words.ts';

/** How a source's name relates to the master's. "Added" and "dropped" say what the source did. */
export type Relation =
  | 'same'
  | 'article'
  | 'cutOff'
  | 'sound'
  | 'spelling'
  | 'acronym'
  | 'reworded'
  | 'renumbered'
  | 'subtitleAdded'
  | 'subtitleDropped'
  | 'prefixAdded'
  | 'prefixDropped'
  | 'subtitleDiffers'
  | 'wordsAdded'
  | 'wordsDropped'
  | 'overlap'
  | 'unlike';

/** How the numerals in two names differ. */
export type NumeralGap = 'conflict' | 'extra' | 'extraOne' | 'extraYear';

export interface Comparison {
  relation: Relation;
  /** How unlikely the shared words are to meet by chance, from -1 to 1. */
  rarity: number;
  /** The share of both names' weight that is in shared words. */
  shared: number;
  /** The share of letter pairs in common. */
  letters: number;
  numerals?: NumeralGap;
  /** The same words, in another order. */
  isReordered?: boolean;
}

/** How common words are among the master's names. */
export interface WordWeights {
  /** Minus the log of the share of names that have the word. */
  weightOf(word: string): number;
  /** The weight of a word that no name has. */
  readonly maxWeight: number;
}

const INITIAL_WEIGHT = 2.3;
const ELLIPSIS = /(?:\.\.+|…)$/;

export function compareNames(source: Name, master: Name, weights: WordWeights): Comparison {
  const rarityOf = (weight: number) => Math.max(-1, Math.min(1, (weight - weights.maxWeight) / 10));
  if (source.key === master.key) {
    const relation = source.article === master.article ? 'same' : 'article';
    return { relation, rarity: rarityOf(weigh(master.words, weights)), shared: 1, letters: 1 };
  }

  const pairing = pairWords(source.words, master.words);
  const sharedWeight = weigh(master.words, weights, pairing.master);
  const bothWeight = weigh(source.words, weights) + weigh(master.words, weights);
  const letters = likeness(sketchOf(source.key), sketchOf(master.key));
  const relation = relate(source, master, pairing, letters);
  const isWhole = relation === 'sound' || relation === 'spelling';
  // Initials say less than the words that they stand for.
  const telling = pairing.acronym
    ? Math.min(sharedWeight, INITIAL_WEIGHT * Math.min(source.key.length, master.key.length))
    : sharedWeight;
  return {
    relation,
    rarity: rarityOf(isWhole ? weigh(master.words, weights) : telling),
    shared: (sharedWeight + weigh(source.words, weights, pairing.source)) / (bothWeight || 1),
    letters,
    numerals:
      relation === 'cutOff' || isNumberLeftOut(source, master)
        ? undefined
        : numeralGap(source.words, master.words, pairing),
    isReordered:
      relation === 'reworded' && !isNumberLeftOut(source, master) && majorWordsOf(source) !== majorWordsOf(master),
  };
}

const majorWordsOf = ({ words }: Name) =>
  words.filter((word) => !MINOR_WORDS.has(word) && !isYear(Number(word))).join('');

/** `Saga: Subtitle` is `Saga II: Subtitle`, since the subtitle tells the instalment. */
function isNumberLeftOut(source: Name, master: Name): boolean {
  if (source.cuts.length === 0 || master.cuts.length === 0 || /\d/.test(source.key) === /\d/.test(master.key))
    return false;
  const subtitle = tailsOf(source).at(-1);
  return subtitle !== undefined && subtitle === tailsOf(master).at(-1);
}

function weigh(words: readonly string[], weights: WordWeights, shares?: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < words.length; i++) {
    const share = shares ? shares[i]! : 1;
    if (share > 0) sum += share * weights.weightOf(words[i]!);
  }
  return sum;
}

/** For each word of each name, how well the other name accounts for it, from 0 to 1. */
interface Pairing {
  source: number[];
  master: number[];
  respelt: boolean;
  acronym: boolean;
}

function pairWords(source: readonly string[], master: readonly string[]): Pairing {
  const pairing = { source: source.map(() => 0), master: master.map(() => 0), respelt: false, acronym: false };
  const pairBy = (agreementOf: (a: string, b: string) => number) => {
    let paired = false;
    for (let i = 0; i < source.length; i++) {
      for (let j = 0; j < master.length && pairing.source[i] === 0; j++) {
        if (pairing.master[j] !== 0) continue;
        pairing.source[i] = pairing.master[j] = agreementOf(source[i]!, master[j]!);
        paired ||= pairing.source[i]! > 0;
      }
    }
    return paired;
  };
  pairBy(equality);
  pairing.acronym =
    pairRuns(source, pairing.source, master, pairing.master) ||
    pairRuns(master, pairing.master, source, pairing.source);
  pairing.respelt = pairBy(resemblance);
  return pairing;
}

/** `2`, `2nd` and `2am` count things, so a difference in them is no slip of spelling. */
const isFigure = (word: string) => codeAt(word, 0) <= 57 && word !== '3d';

const equality = (a: string, b: string) => (a === b ? 1 : 0);

const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/;

/** Schedules save room by dropping vowels: `Ln`, `Nght`. */
const isContraction = (short: string, long: string) =>
  short[0] === long[0] &&
  short.length > 1 &&
  long.length > 3 &&
  short.slice(1) === long.slice(1).replace(/[aeiou]/g, '');

function resemblance(a: string, b: string): number {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (isFigure(a) || isFigure(b)) return short.length === 2 && isYear(Number(long)) && long.endsWith(short) ? 0.9 : 0;
  if (isContraction(short, long)) return 0.8;
  if (short.length < 3) return 0;
  if (long.length > short.length + 1 && long.startsWith(short) && WEEKDAY.test(long)) return 0.9;
  const limit = editsAllowed(long.length);
  if (countBits(lettersOf(a) ^ lettersOf(b)) <= 2 * limit) {
    const edits = editDistance(a, b, limit);
    if (edits <= limit && (a[0] === b[0] || long.length > 5)) return 1 - edits / long.length;
  }
  return short.length > 3 && long.startsWith(short) ? 0.5 : 0;
}

/** Pairs single words with runs of the other name's words that they join or abbreviate. True if any abbreviates. */
function pairRuns(words: readonly string[], shares: number[], others: readonly string[], otherShares: number[]) {
  let abbreviated = false;
  words.forEach((word, i) => {
    for (let start = 0; start + 1 < others.length && shares[i] === 0 && word.length > 1; start++) {
      if (otherShares[start] !== 0 || others[start]![0] !== word[0]) continue;
      const isJoined = otherShares[start + 1] === 0 && others[start]! + others[start + 1]! === word;
      const end = isJoined ? start + 2 : endOfInitials(word, others, otherShares, start);
      if (end === undefined) continue;
      shares[i] = 1;
      otherShares.fill(1, start, end);
      abbreviated ||= !isJoined;
    }
  });
  return abbreviated;
}

function endOfInitials(initials: string, words: readonly string[], shares: number[], start: number) {
  if (MINOR_WORDS.has(initials)) return undefined;
  let used = 0;
  for (let i = start; i < words.length && shares[i] === 0; i++) {
    if (words[i]![0] === initials[used]) used++;
    else if (!MINOR_WORDS.has(words[i]!)) return undefined;
    if (used === initials.length) return i + 1;
  }
  return undefined;
}

/** A minor word matters where it ends the name: `The Lock In` is not `The Lock`. */
const unpairedOf = (words: readonly string[], shares: readonly number[]) =>
  words.filter((word, i) => shares[i]! <= 0.5 && (i === words.length - 1 || !MINOR_WORDS.has(word)));

function relate(source: Name, master: Name, pairing: Pairing, letters: number): Relation {
  if (isCutOff(source, master)) return 'cutOff';
  const sourceLeft = unpairedOf(source.words, pairing.source);
  const masterLeft = unpairedOf(master.words, pairing.master);
  const left = [...sourceLeft, ...masterLeft];
  const sharesAWord = master.words.some((word, i) => pairing.master[i]! > 0 && !MINOR_WORDS.has(word));

  if (left.length > 0 && sharesAWord && left.every(isFigure))
    return isNumberLeftOut(source, master) ? 'reworded' : 'renumbered';
  if (letters > 0.5 && isSoundAlike(source.key, master.key)) return 'sound';
  if (left.length === 0 && sharesAWord) return pairing.acronym ? 'acronym' : pairing.respelt ? 'spelling' : 'reworded';
  if (headsOf(source).includes(master.key)) return 'subtitleAdded';
  if (headsOf(master).includes(source.key) || endsInSubtitle(source, master)) return 'subtitleDropped';
  if (tailsOf(source).includes(master.key)) return 'prefixAdded';
  if (tailsOf(master).includes(source.key) || tailInitialsOf(master) === source.key) return 'prefixDropped';
  const limit = Math.min(3, Math.floor(master.key.length / 9));
  // A word that was too unlike its counterpart to be paired is another word, however long the rest is.
  const isWordSwapped =
    sourceLeft.length === 1 &&
    masterLeft.length === 1 &&
    editDistance(sourceLeft[0]!, masterLeft[0]!, 1) > 1 &&
    source.words.length === master.words.length;
  if (letters > 0.7 && !isWordSwapped && editDistance(source.key, master.key, limit) <= limit) return 'spelling';
  if (!sharesAWord) return 'unlike';
  if (masterLeft.length === 0) return 'wordsAdded';
  if (sourceLeft.length === 0) return 'wordsDropped';
  return source.cuts.length > 0 && headsOf(source)[0] === headsOf(master)[0] ? 'subtitleDiffers' : 'overlap';
}

/** `Show: North` for `Show: North Shore Patrol`. */
const endsInSubtitle = ({ words, cuts }: Name, master: Name) =>
  cuts.length > 0 && cuts[0] === master.cuts[0] && words.every((word, i) => word === master.words[i]);

/** A name ends early where it says so, or where it stops inside a word. Its earlier words may be spelt otherwise. */
function isCutOff({ text, words, key }: Name, master: Name): boolean {
  const last = words.length - 1;
  const isMarked = ELLIPSIS.test(text);
  if (isMarked && master.key.startsWith(key)) return true;
  const whole = master.words[last];
  if (whole === undefined || !whole.startsWith(words[last]!) || isFigure(whole)) return false;
  const stopsInWord = whole !== words[last] && text.length >= 12 && master.key.length > key.length + 1;
  return (isMarked || stopsInWord) && words.every((word, i) => i === last || isAlike(word, master.words[i]!));
}

const isAlike = (a: string, b: string) => a === b || resemblance(a, b) > 0.5;

function numeralGap(source: readonly string[], master: readonly string[], pairing: Pairing): NumeralGap | undefined {
  const ours = source.filter((word, i) => pairing.source[i] === 0 && isFigure(word)).map(parseFloat);
  const theirs = master.filter((word, i) => pairing.master[i] === 0 && isFigure(word)).map(parseFloat);
  if (ours.length > 0 && theirs.length > 0) return 'conflict';
  const extra = [...ours, ...theirs];
  if (extra.length === 0) return undefined;
  return extra.every(isYear) ? 'extraYear' : extra.every((number) => number === 1) ? 'extraOne' : 'extra';
}
