import { type Catalogue, contentsOf, type Work } from '../catalogue/catalogue.ts';
import { yearOf } from '../catalogue/contents.ts';
import type { Entry, NameIndex } from '../catalogue/name-index.ts';
import { compareNames, type Relation } from '../text/compare-names.ts';
import { compact, fold } from '../text/fold.ts';
import { countryOf, type Name, qualifierCountryOf, qualifierYearOf } from '../text/name.ts';
import { likeness, sketchOf } from '../text/spelling.ts';
import type { Clue } from './signs.ts';

const WHOLE_TITLE = new Set<Relation>(['same', 'article', 'cutOff', 'sound', 'spelling', 'acronym', 'reworded']);
const BY_DEGREE = new Set<Relation>(['spelling', 'subtitleDiffers', 'wordsAdded', 'wordsDropped', 'overlap', 'unlike']);

/** How a title compares with one name in the master, and how easily that could be chance. */
export function titleClues<Owner extends { id: string }>(
  title: Name,
  entry: Entry<Owner>,
  index: NameIndex<Owner>,
): Clue[] {
  const { name } = entry;
  const { relation, rarity, shared, letters, numerals } = compareNames(title, name, index.words);
  const isWhole = WHOLE_TITLE.has(relation);
  const clues: Clue[] = [[`title.${relation}`, 1]];
  if (relation !== 'unlike')
    clues.push([rarity < 0 ? 'title.common' : isWhole ? 'title.rare' : 'title.partRare', rarity]);
  if (isWhole) {
    const leastCount = name.words.reduce((least, word) => Math.min(least, index.words.countOf(word)), 1000);
    clues.push(
      ['title.crowd', Math.log10((index.words.size + 1000) / 10_000)],
      ['title.plainWords', Math.log10((leastCount + 4) / 5)],
    );
  }
  if (BY_DEGREE.has(relation)) clues.push(['title.sharedWords', shared - 0.6], ['title.sharedLetters', letters - 0.6]);
  if (numerals) clues.push([`title.${numerals}`, 1]);

  if ((relation === 'spelling' || relation === 'sound') && title.words.every((word) => index.words.countOf(word) > 1)) {
    clues.push(['title.realWord', 1]);
  }
  if (title.key === `${name.key}s` || name.key === `${title.key}s`) clues.push(['title.plural', 1]);
  if (entry.isAlias) clues.push(['title.alias', 1]);

  const namesakes = index.namesakesOf(name.key) + (name.key === title.key ? 0 : index.namesakesOf(title.key));
  if (namesakes > 1) clues.push(['title.hasNamesakes', 1], ['title.namesakes', Math.log(namesakes)]);
  if (namesakes > 1 && relation === 'same' && title.text !== name.text) clues.push(...styleClues(title, name));
  if (title.qualifiers.length + name.qualifiers.length > 0) clues.push(...qualifierClues(title, name));
  return clues;
}

/** Of two works whose titles are equal once normalised, the one that is written as the row has it is likelier. */
function styleClues(title: Name, listed: Name): Clue[] {
  const [ours, theirs] = [fold(title.text), fold(listed.text)];
  const differIn = (ignored: RegExp) => ours.replace(ignored, '') !== theirs.replace(ignored, '');
  const clues: Clue[] = [];
  if (differIn(/[a-z0-9\s&\x80-\uffff]+/g)) clues.push(['title.punctuation', 1]);
  if (title.words.length !== listed.words.length || differIn(/\D+/g)) clues.push(['title.restyled', 1]);
  return clues;
}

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
export function secondTitleClues(titles: readonly Name[], work: Work): Clue[] {
  if (titles.length < 2) return [];
  const given = [...new Set(titles.map(({ key }) => key))].map(sketchOf);
  const listed = [...new Set(work.names.map(({ name }) => name.key))].map(sketchOf);
  if (given.length < 2) return [];
  if (listed.length < 2) return [['title.secondUnlisted', 1]];
  const agreeing = given.filter((title) => listed.some((name) => likeness(title, name) > 0.65));
  return [[agreeing.length > 1 ? 'title.secondAgrees' : 'title.secondDiffers', 1]];
}

/** When a work came out, or a series began. */
export function startOf(work: Work): number | undefined {
  const listed = work.record && yearOf(work.record);
  if (listed !== undefined) return listed;
  const qualified = work.names.map(({ name }) => qualifierYearOf(name)).filter((year) => year !== undefined);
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
    ['year.telling', -Math.log(catalogue.census.shareOfYear(listed))],
  ];
}
