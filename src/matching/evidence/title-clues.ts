import { type Catalogue, contentsOf, type Work } from '../catalogue/catalogue.ts';
import { yearOf } from '../catalogue/contents.ts';
import type { Entry, NameIndex } from '../catalogue/name-index.ts';
import { kindOf } from '../kinds.ts';
import { compareNames, type Relation } from '../text/compare-names.ts';
import { compact, fold } from '../text/fold.ts';
import {
  countryOf,
  hasForeignMarks,
  headsOf,
  isCompanion,
  type Name,
  qualifierCountryOf,
  qualifierYearOf,
  tailsOf,
} from '../text/name.ts';
import { likeness, sketchOf } from '../text/spelling.ts';
import { isYear } from '../text/words.ts';
import { type Clue, signsUnder } from './signs.ts';

const TITLE = signsUnder('title');
const WHOLE_TITLE = new Set<Relation>(['same', 'article', 'cutOff', 'sound', 'spelling', 'acronym', 'reworded']);
const BY_DEGREE = new Set<Relation>(['spelling', 'subtitleDiffers', 'wordsAdded', 'wordsDropped', 'overlap', 'unlike']);

/** How a title compares with one name in the master, and how easily that could be chance. */
export function titleClues<Owner extends { id: string }>(
  title: Name,
  entry: Entry<Owner>,
  index: NameIndex<Owner>,
): Clue[] {
  const { name } = entry;
  const { relation, rarity, shared, letters, numerals, isReordered } = compareNames(title, name, index.words);
  const isWhole = WHOLE_TITLE.has(relation);
  const clues: Clue[] = [[TITLE[relation], 1]];
  if (relation !== 'unlike')
    clues.push([rarity < 0 ? 'title.common' : isWhole ? 'title.rare' : 'title.partRare', rarity]);
  const crowd = Math.log10((index.words.size + 1000) / 10_000);
  if (isWhole) {
    const leastCount = name.words.reduce((least, word) => Math.min(least, index.words.countOf(word)), 1000);
    clues.push(['title.crowd', crowd], ['title.plainWords', Math.log10((leastCount + 4) / 5)]);
  }
  if (relation !== 'same' && crowd > 0) clues.push(['title.looseInCrowd', crowd]);
  if (BY_DEGREE.has(relation)) clues.push(['title.sharedWords', shared - 0.6], ['title.sharedLetters', letters - 0.6]);
  if (numerals) clues.push([TITLE[numerals], 1]);
  if ((relation === 'overlap' || relation === 'subtitleDiffers') && hasForeignMarks(name) !== hasForeignMarks(title))
    clues.push(['title.translated', 1]);
  if (isReordered) clues.push(['title.reordered', 1]);
  if (relation === 'acronym' && name.words.length === 1) clues.push(['title.spelledOut', 1]);
  if (relation === 'subtitleAdded' && index.isShortForm(name.key)) clues.push(['title.franchise', 1]);
  const longer = relation === 'subtitleAdded' ? title : relation === 'subtitleDropped' ? name : undefined;
  const isLastPart = longer && headsOf(longer).at(-1) === (longer === title ? name : title).key;
  if (isLastPart && /^(?:movie|film|documentary|3d)$/.test(tailsOf(longer).at(-1) ?? ''))
    clues.push(['title.formatAdded', 1]);
  if (relation === 'subtitleDiffers') clues.push(...subtitleClues(title, name));
  if (isCompanion(title) !== isCompanion(name)) clues.push(['title.companion', 1]);

  if ((relation === 'spelling' || relation === 'sound') && title.words.every((word) => index.words.countOf(word) > 1)) {
    clues.push(['title.realWord', 1]);
  }
  if (isPluralOf(title.key, name.key) || isPluralOf(name.key, title.key)) clues.push(['title.plural', 1]);
  if (entry.isAlias) clues.push(['title.alias', 1]);

  const namesakes = index.namesakesOf(name.key) + (name.key === title.key ? 0 : index.namesakesOf(title.key));
  if (namesakes > 1) clues.push(['title.hasNamesakes', 1], ['title.namesakes', Math.log(namesakes)]);
  if (namesakes > 1 && relation === 'same' && title.text !== name.text) clues.push(...styleClues(title, name));
  if (title.qualifiers.some(isNoYear) || name.qualifiers.some(isNoYear)) clues.push(...qualifierClues(title, name));
  return clues;
}

const isNoYear = (qualifier: string) => !/^\d{4}/.test(qualifier);

const isPluralOf = (a: string, b: string) => a.length === b.length + 1 && a.endsWith('s') && a.startsWith(b);

/** After one number, two subtitles are one in two languages. Two single words, as in `Show: North`, name two editions. */
function subtitleClues(title: Name, listed: Name): Clue[] {
  if (/\D\d\d?$/.test(headsOf(listed)[0]!)) return [['title.sameInstalment', 1]];
  const isOneWord = ({ words, cuts }: Name) => words.length - cuts[0]! === 1;
  return isOneWord(title) && isOneWord(listed) ? [['title.otherEdition', 1]] : [];
}

/** Of two works whose titles are equal once normalised, the one that is written as the row has it is likelier. */
function styleClues(title: Name, listed: Name): Clue[] {
  const [ours, theirs] = [fold(title.text), fold(listed.text)];
  const differIn = (ignored: RegExp) => ours.replace(ignored, '') !== theirs.replace(ignored, '');
  const clues: Clue[] = [];
  if (differIn(/[a-z0-9\s&\x80-\uffff]+/g)) clues.push(['title.punctuation', 1]);
  if (title.words.length !== listed.words.length || differIn(/\D+/g)) clues.push(['title.restyled', 1]);
  if (ours === theirs && /\p{Ll}/u.test(title.text) && /\p{Lu}/u.test(title.text)) clues.push(['title.recased', 1]);
  return clues;
}

function qualifierClues(title: Name, entry: Name): Clue[] {
  const [ours, theirs] = [qualifierCountryOf(title), qualifierCountryOf(entry)];
  if (ours && theirs) return [[ours === theirs ? 'qualifier.same' : 'qualifier.differs', 1]];
  const listed = entry.qualifiers.filter((qualifier) => isNoYear(qualifier) && !countryOf(qualifier)).map(compact);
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
  // Some catalogues give a series' latest year, and its first only in the title.
  if (listed !== undefined && kindOf(work.record!) !== 'series') return listed;
  const isEvent = work.record !== undefined && kindOf(work.record) === 'event';
  const yearIn = (name: Name) => qualifierYearOf(name) ?? (isEvent ? name.words.map(Number).find(isYear) : undefined);
  const qualified = work.names.map(({ name }) => yearIn(name)).filter((year) => year !== undefined);
  return qualified.length > 0 ? Math.min(...qualified, listed ?? Infinity) : (listed ?? contentsOf(work).firstYear);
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
  const side: Clue = [given > listed ? 'year.after' : 'year.before', 1];
  if (gap === 3) return [['year.apart', 1], ['year.threeApart', 1], side];
  if (gap > 1) return [[gap > 3 ? 'year.far' : 'year.apart', 1], side];
  const telling: Clue = ['year.telling', -Math.log(catalogue.census.shareOfYear(listed))];
  return gap === 0 ? [['year.same', 1], telling] : [['year.near', 1], side, telling];
}
