import { type Catalogue, contentsOf, type Work } from '../catalogue/catalogue.ts';
import { yearOf } from '../catalogue/contents.ts';
import type { Entry, NameIndex } from '../catalogue/name-index.ts';
import type { MasterRecord } from '../master-record.ts';
import { compareNames, type Relation } from '../text/compare-names.ts';
import { compact, fold } from '../text/fold.ts';
import { countryOf, type Name, qualifierCountryOf, qualifierYearOf } from '../text/name.ts';
import type { Clue } from './signs.ts';

const WHOLE_TITLE = new Set<Relation>(['same', 'article', 'cutOff', 'sound', 'spelling', 'acronym', 'reworded']);
const BY_DEGREE = new Set<Relation>(['spelling', 'subtitleDiffers', 'wordsAdded', 'wordsDropped', 'overlap', 'unlike']);

/** How a title compares with one name in the master, and how easily that could be chance. */
export function titleClues<Owner extends { id: string }>(
  title: Name,
  entry: Entry<Owner>,
  index: NameIndex<Owner>,
): Clue[] {
  const { relation, rarity, shared, letters, numerals } = compareNames(title, entry, index.words);
  const isWhole = WHOLE_TITLE.has(relation);
  const clues: Clue[] = [[`title.${relation}`, 1]];
  if (relation !== 'unlike')
    clues.push([rarity < 0 ? 'title.common' : isWhole ? 'title.rare' : 'title.partRare', rarity]);
  if (isWhole) clues.push(['title.crowd', Math.log10((index.words.size + 1000) / 10_000)]);
  if (BY_DEGREE.has(relation)) clues.push(['title.sharedWords', shared - 0.6], ['title.sharedLetters', letters - 0.6]);
  if (numerals) clues.push([`title.${numerals}`, 1]);
  if (relation === 'same' && punctuationOf(title) !== punctuationOf(entry)) clues.push(['title.punctuation', 1]);
  if (relation === 'same' && title.words.length !== entry.words.length) clues.push(['title.spacing', 1]);
  if ((relation === 'spelling' || relation === 'sound') && title.words.every((word) => index.words.countOf(word) > 1)) {
    clues.push(['title.realWord', 1]);
  }
  if (entry.isAlias) clues.push(['title.alias', 1]);

  const namesakes = index.namesakesOf(entry.key) + (entry.key === title.key ? 0 : index.namesakesOf(title.key));
  if (namesakes > 1) clues.push(['title.hasNamesakes', 1], ['title.namesakes', Math.log(namesakes)]);
  if (title.qualifiers.length + entry.qualifiers.length > 0) clues.push(...qualifierClues(title, entry));
  return clues;
}

const punctuationOf = ({ text }: Name) => fold(text).replace(/[a-z0-9\s&\x80-\uffff]+/g, '');

function qualifierClues(title: Name, entry: Name): Clue[] {
  const [ours, theirs] = [qualifierCountryOf(title), qualifierCountryOf(entry)];
  if (ours && theirs) return [[ours === theirs ? 'qualifier.same' : 'qualifier.differs', 1]];
  const listed = entry.qualifiers
    .filter((qualifier) => !/^\d{4}/.test(qualifier) && !countryOf(qualifier))
    .map(compact);
  if (title.qualifiers.some((qualifier) => listed.includes(compact(qualifier)))) return [['qualifier.same', 1]];
  if (listed.length > 0) return [['qualifier.masterOnly', 1]];
  return ours ? [['qualifier.sourceOnly', 1]] : [];
}

/** Where a row gives two titles and the master has two, whether the second ones agree as well. */
export function secondTitleClues(titles: readonly Name[], work: Work, catalogue: Catalogue): Clue[] {
  if (titles.length < 2 || new Set(work.names.map(({ key }) => key)).size < 2) return [];
  const agreeing = new Set<string>();
  for (const title of titles) {
    const alike = work.names.filter((entry) => compareNames(title, entry, catalogue.titles.words).letters > 0.65);
    if (alike.length > 0) agreeing.add(title.key);
  }
  return [[agreeing.size > 1 ? 'title.secondAgrees' : 'title.secondDiffers', 1]];
}

/** When a work came out, or a series began. */
export function startOf(work: Work): number | undefined {
  const listed = work.record && yearOf(work.record);
  if (listed !== undefined) return listed;
  const qualified = work.names.map(qualifierYearOf).filter((year) => year !== undefined);
  return qualified.length > 0 ? Math.min(...qualified) : contentsOf(work).firstYear;
}

/** `mayBeLater` is for a series, whose rows may carry any year in which it ran. */
export function yearClues(
  given: number | undefined,
  listed: number | undefined,
  catalogue: Catalogue,
  mayBeLater = false,
): Clue[] {
  if (given === undefined || listed === undefined) return [];
  const gap = Math.abs(given - listed);
  if (gap > 1 && mayBeLater && given > listed) return [['year.later', 1]];
  if (gap > 1) return [[gap > 3 ? 'year.far' : 'year.apart', 1]];
  return [
    [gap === 0 ? 'year.same' : 'year.near', 1],
    ['year.telling', -Math.log(catalogue.shareOfYear(listed))],
  ];
}

/** Of two namesakes, the one that the master describes more fully is more often the one that is watched. */
export function sparsenessClues(work: Work, key: string, catalogue: Catalogue): Clue[] {
  const namesakes = catalogue.titles.named(key);
  if (namesakes.length < 2 || !work.record) return [];
  const own = detailsOf(work.record);
  const fullest = namesakes.reduce(
    (most, { owner }) => Math.max(most, owner.record ? detailsOf(owner.record) : 0),
    own,
  );
  return fullest > own ? [['record.sparse', Math.min(2, fullest - own)]] : [];
}

const detailsOf = ({ attributes = {}, year }: MasterRecord) =>
  Object.keys(attributes).length + (year === undefined ? 0 : 1);
