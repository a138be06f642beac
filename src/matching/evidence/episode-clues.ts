import { bestOf } from '../catalogue/best.ts';
import { type Contents, likenessTo, type ListedEpisode, placeInSeason } from '../catalogue/contents.ts';
import type { Vocabulary } from '../catalogue/word-index.ts';
import { type Episode, isGeneric, type Season } from '../reference/numbering.ts';
import { compareNames, type Relation } from '../text/compare-names.ts';
import { byText } from '../text/fold.ts';
import { hasForeignMarks, isCompanion, type Name } from '../text/name.ts';
import { sketchOf } from '../text/spelling.ts';
import { isNumeral, isYear } from '../text/words.ts';
import type { Numbering, Shift } from './precedents.ts';
import { type Clue, has, type Sign } from './signs.ts';

export interface EpisodeQuestion extends Numbering {
  episode: Episode;
  season?: Season;
  year?: number;
}

const NAME_SIGNS: Record<Relation, Sign> = {
  same: 'name.same',
  article: 'name.same',
  sound: 'name.close',
  cutOff: 'name.close',
  spelling: 'name.close',
  acronym: 'name.close',
  reworded: 'name.close',
  renumbered: 'name.renumbered',
  subtitleAdded: 'name.part',
  subtitleDropped: 'name.part',
  prefixAdded: 'name.part',
  prefixDropped: 'name.part',
  wordsAdded: 'name.within',
  wordsDropped: 'name.within',
  subtitleDiffers: 'name.different',
  overlap: 'name.different',
  unlike: 'name.different',
};

/** Two unrelated names share about this many letter pairs, at the most. */
const CHANCE_LIKENESS = 0.3;
const MAX_PER_LOOKUP = 12;
/** From this episode of a season on, two numberings are as far apart as they get. */
const DRIFTED = 10;

/** Only a master of more names than this knows enough words to tell a translation. */
const ENOUGH_NAMES = 5000;

const BOTH_PARTS = /\b(?:parts?|pts?)\.? ?(?:1|i|one) ?(?:[&+-]|and) ?(?:part )?(?:2|ii|two)\b/i;

const ARBITRARY: Clue = ['part.arbitrary', 1];

const byId = (a: ListedEpisode, b: ListedEpisode) => byText(a.record.id, b.record.id);

/** Looks for one episode within one series. */
export class EpisodeSearch {
  readonly #question: EpisodeQuestion;
  readonly #contents: Contents;
  readonly #vocabulary: Vocabulary;
  readonly #inSeason: readonly ListedEpisode[];
  readonly #numbered: readonly ListedEpisode[];
  readonly #lastInSeason: number;
  readonly #knownRows: number;
  readonly #isByYears: boolean;
  /** How like the row's name the series' names are by chance: high where they all follow one formula. */
  #usualLikeness = CHANCE_LIKENESS;

  constructor(question: EpisodeQuestion, contents: Contents, vocabulary: Vocabulary) {
    // A numbering that would put this row before the first episode is not the one that it follows.
    const shifts = question.shifts.filter(({ offset }) => (question.episode.number ?? 0) + offset > 0);
    this.#question = { ...question, shifts };
    this.#contents = contents;
    this.#vocabulary = vocabulary;
    this.#knownRows = shifts.reduce((sum, { rows }) => sum + rows, 0);
    this.#isByYears =
      isYear(question.season?.number ?? 0) &&
      2 * contents.episodes.filter(({ year }) => year !== undefined).length > contents.episodes.length;
    this.#inSeason = contents.episodes.filter(
      (each) => (this.#seasonSign(each) ?? 'season.differs') !== 'season.differs',
    );
    this.#lastInSeason = this.#inSeason.reduce((last, { number = 0 }) => Math.max(last, number), 0);
    this.#numbered = this.#findNumbered();
  }

  /** The episodes worth weighing, each with its clues. */
  answers(): { listed: ListedEpisode; clues: Clue[] }[] {
    const { dates = [], name } = this.#question.episode;
    const numbered = this.#numbered.filter((each) => this.#isLocated(each));
    const found = new Set([
      ...(numbered.length > 0 ? numbered : this.#numbered).slice(0, MAX_PER_LOOKUP),
      ...(dates.length > 0
        ? this.#contents.episodes.filter((each) => this.#isDated(each)).slice(0, MAX_PER_LOOKUP)
        : []),
      ...(name ? this.#findNamed(name) : []),
    ]);
    const isArbitrary = found.size === 0;
    if (isArbitrary) found.add(this.#inSeason[0] ?? this.#contents.episodes[0]!);
    return [...found].map((listed) => ({
      listed,
      clues: [
        ['part.listed', 1],
        ...this.#placeClues(listed),
        ...this.#nameClues(listed),
        ...this.#yearClues(listed),
        ...(isArbitrary ? [ARBITRARY] : []),
      ],
    }));
  }

  /** The clues for the episode being none of those. */
  otherwise(): Clue[] {
    const { number, secondNumber, name, dates = [] } = this.#question.episode;
    const { episodes } = this.#contents;
    const byNumber =
      number !== undefined && 2 * episodes.filter((each) => each.number !== undefined).length > episodes.length;
    const byAirDate = dates.length > 0 && episodes.some(({ date }) => date);
    const byName = name !== undefined && episodes.some(({ names }) => names.length > 0) && !this.#foreignSign(name);
    if (!byNumber && !byAirDate && !byName) return [['part.unidentified', 1]];

    const clues: Clue[] = [['part.absent', 1]];
    if (this.#question.year !== undefined && episodes.some(({ year }) => year === this.#question.year))
      clues.push(['year.ofEpisode', 1]);
    const isNameTaken = name !== undefined && isGeneric(name) && this.#contents.named(name).length > 0;
    if (!byNumber && !byAirDate) return isNameTaken ? [...clues, ...this.#misnumbered()] : clues;
    const shareOn = (each: ListedEpisode) =>
      this.#numberSign(each) === 'number.overall'
        ? Number(!this.#question.season)
        : this.#isLocated(each)
          ? this.#shareOf(each)
          : 0;
    const isTaken =
      this.#numbered.reduce((sum, each) => sum + shareOn(each), 0) > 0.3 ||
      (byAirDate && episodes.some((each) => this.#isDated(each)));
    const isUnverified = byNumber && !name && this.#knownRows === 0;
    if (isUnverified) clues.push([isTaken ? 'unverified.landed' : 'unverified.missed', 1]);
    if (isTaken && secondNumber === undefined) return [...clues, ...this.#misnumbered()];
    const isSeasonListed = this.#question.season === undefined || this.#inSeason.length > 0;
    return isSeasonListed ? [...clues, ['part.freeSlot', 1]] : clues;
  }

  #findNumbered(): ListedEpisode[] {
    if (this.#question.episode.number === undefined) return [];
    const fitting = this.#contents.episodes.filter(
      (each) => (this.#numberSign(each) ?? 'number.differs') !== 'number.differs',
    );
    // A number is counted from the start of the series only where it fits no other way.
    const isOverall = (each: ListedEpisode) => this.#numberSign(each) === 'number.overall';
    return fitting.some((each) => !isOverall(each) && this.#isLocated(each))
      ? fitting.filter((each) => !isOverall(each))
      : fitting;
  }

  #findNamed(name: Name): readonly ListedEpisode[] {
    const { episodes } = this.#contents;
    const exact = this.#contents.named(name);
    const inSeasonFirst = (each: ListedEpisode) => Number(this.#seasonSign(each) === 'season.same');
    if (exact.length > 0) return bestOf(exact, MAX_PER_LOOKUP, inSeasonFirst, byId);

    const sketch = sketchOf(name.key);
    const likenessOf = (each: ListedEpisode) => likenessTo(sketch, each);
    const alike = bestOf(episodes, 5, likenessOf, byId);
    if (alike.length > 3) this.#usualLikeness = Math.max(CHANCE_LIKENESS, likenessOf(alike[3]!));
    return [...alike, ...bestOf(this.#inSeason, 3, likenessOf, byId)];
  }

  #isDated({ date }: ListedEpisode): boolean {
    return date !== undefined && this.#question.episode.dates?.some((day) => date.endsWith(day)) === true;
  }

  #seasonSign({ season, year }: ListedEpisode): Sign | undefined {
    const given = this.#question.season?.number;
    if (given === undefined) return undefined;
    if (given === season) return 'season.same';
    // Among episodes that have years, one that has none is a special or yet to air.
    if (isYear(given) && year === undefined) return this.#isByYears ? 'season.differs' : undefined;
    if (isYear(given)) return year === given ? 'season.byYear' : 'season.differs';
    return season === undefined ? undefined : 'season.differs';
  }

  #shiftOf({ season, number }: ListedEpisode): Shift | undefined {
    const given = this.#question.episode.number;
    return given === undefined
      ? undefined
      : this.#question.shifts.find((shift) => shift.toSeason === season && given + shift.offset === number);
  }

  #numberSign(listed: ListedEpisode): Sign | undefined {
    const { number: given, secondNumber } = this.#question.episode;
    if (given === undefined || listed.number === undefined) return undefined;
    const givenSeason = this.#question.season?.number;
    const place = placeInSeason(given, givenSeason === undefined || isYear(givenSeason) ? listed.season : givenSeason);
    const isSame =
      place === listed.number ||
      secondNumber === listed.number ||
      given === listed.figure ||
      given === listed.numberInTitle;
    if (isSame && this.#seasonSign(listed) !== 'season.differs') return 'number.same';
    if (this.#shiftOf(listed)) return 'number.shifted';
    const { season } = this.#question;
    const countsOn = (season?.number ?? 1) === 1 || this.#seasonSign(listed) !== 'season.differs';
    if (given === listed.overallNumber && countsOn && given > this.#lastInSeason) return 'number.overall';
    return isSame ? 'number.same' : 'number.differs';
  }

  /** Whether the row's numbering points at this episode, its season included. */
  #isLocated(listed: ListedEpisode): boolean {
    return this.#numberSign(listed) !== 'number.same' || this.#seasonSign(listed) !== 'season.differs';
  }

  /** How much of the source's numbering works like this. */
  #shareOf(listed: ListedEpisode): number {
    const prior = this.#numberSign(listed) === 'number.shifted' ? 0 : this.#question.steadiness;
    return ((this.#shiftOf(listed)?.rows ?? 0) + prior) / (this.#knownRows + 1);
  }

  /** A row is less likely to be misnumbered the more rows have kept to one numbering, and more where they have not. */
  #misnumbered(): Clue[] {
    const { shifts, steadiness, episode, season } = this.#question;
    const surprises = 1 - steadiness + 2 * Math.max(0, shifts.length - 1);
    const unexplained = Math.max(0.2, Math.min(10, (10 * surprises) / (this.#knownRows + 1)));
    // Numberings part at a double episode or a special, so a season's first episodes agree most often.
    const place = season && placeInSeason(episode.number ?? DRIFTED, season.number);
    const drift = episode.name || !place ? 1 : Math.min(1, place / DRIFTED);
    return [
      ['number.differs', 1],
      ['number.share', Math.log(unexplained * drift)],
    ];
  }

  #placeClues(listed: ListedEpisode): Clue[] {
    const { dates = [], number: given, secondNumber } = this.#question.episode;
    const isInFigure =
      given !== undefined &&
      listed.number !== undefined &&
      given > 100 &&
      given !== listed.number &&
      placeInSeason(given, listed.season) === listed.number;
    const season = this.#seasonSign(listed) ?? (isInFigure ? 'season.same' : undefined);
    const number = this.#numberSign(listed);
    const clues: Clue[] = [];
    let choices = season && season !== 'season.differs' ? this.#inSeason.length || 1 : this.#contents.episodes.length;

    if (number && number !== 'number.differs' && this.#isLocated(listed)) {
      if (season && season !== 'season.differs') clues.push([season, 1]);
      clues.push([number, 1], ['number.share', Math.log(this.#shareOf(listed))]);
      if (secondNumber !== undefined) clues.push(['number.double', 1]);
      choices = season ? 1 : this.#numbered.length;
    } else if (season === 'season.differs') {
      clues.push([season, 1]);
      if (number === 'number.same') choices = 2 * this.#numbered.length;
    } else {
      if (season) clues.push([season, 1]);
      if (number) clues.push(...this.#misnumbered());
    }

    if (this.#isDated(listed)) return [...clues, ['date.same', 1]];
    if (dates.length > 0 && listed.date) clues.push(['date.differs', 1]);
    return [...clues, ['part.choices', Math.log(choices)]];
  }

  #nameClues({ names, number }: ListedEpisode): Clue[] {
    const { name } = this.#question.episode;
    if (!name || names.length === 0) return [];
    const comparisons = names.map((listed) => compareNames(name, listed, this.#vocabulary));
    const { relation, rarity, letters, numerals } = comparisons.reduce((a, b) => (b.letters > a.letters ? b : a));
    const sign = NAME_SIGNS[relation];
    if (isGeneric(name)) {
      if (sign === 'name.same' || (relation === 'wordsAdded' && isGeneric(names[0]!)))
        return [
          ['name.generic', 1],
          ['part.choices', -Math.log(this.#genericChoices())],
        ];
      return name.key.startsWith('pilot') && number === 1 ? [] : [['name.genericDiffers', 1]];
    }

    const clues: Clue[] = [];
    if (isGeneric(names[0]!) && sign !== 'name.same' && sign !== 'name.close') clues.push(['name.genericDiffers', 1]);
    else if (sign !== 'name.different') clues.push([sign, 1], ['name.rarity', rarity]);
    else clues.push([(!hasForeignMarks(names[0]!) && this.#foreignSign(name)) || sign, 1]);
    if (has(clues, 'name.different')) {
      if (this.#isFamiliar(name)) clues.push(['name.familiar', 1]);
      else if (this.#vocabulary.size <= ENOUGH_NAMES) clues.push(['name.familiar', 0.5]);
      if (relation === 'unlike') clues.push(['name.noSharedWord', 1]);
    }
    if (sign === 'name.different' || sign === 'name.within')
      clues.push(['name.lead', Math.max(0, letters - this.#usualLikeness)]);
    if (sign !== 'name.different' && isCompanion(name) !== isCompanion(names[0]!)) clues.push(['name.companion', 1]);
    if (BOTH_PARTS.test(name.text) && !BOTH_PARTS.test(names[0]!.text)) clues.push(['name.bothParts', 1]);
    if (numerals && relation !== 'unlike') clues.push([`name.${numerals}`, 1]);
    return clues;
  }

  /** A generic name picks an episode out of its series as a number would, and says nothing about the series. */
  #genericChoices(): number {
    const isNumbered = this.#question.episode.number !== undefined;
    return isNumbered ? 1 : this.#inSeason.length || this.#contents.episodes.length;
  }

  #yearClues({ year }: ListedEpisode): Clue[] {
    const given = this.#question.year;
    if (given === undefined) return [];
    if (given === year || given === this.#contents.firstYear) return [['year.ofEpisode', 1]];
    return year !== undefined && Math.abs(given - year) > 1 ? [['year.notOfEpisode', 1]] : [];
  }

  /** A name in the master's own words is no translation. */
  #isFamiliar({ article, words }: Name): boolean {
    return article || 2 * words.filter((word) => this.#vocabulary.countOf(word) > 0).length >= words.length;
  }

  #foreignSign(name: Name): Sign | undefined {
    if (hasForeignMarks(name)) return 'name.foreign';
    const words = name.words.filter((word) => !isNumeral(word));
    const unknown = words.filter((word) => this.#vocabulary.countOf(word) === 0).length;
    if (this.#vocabulary.size <= ENOUGH_NAMES || unknown === 0) return undefined;
    // One unknown word is often a person or a place. Several, and little else, are another language.
    if (unknown > 1 && unknown >= 0.6 * words.length) return 'name.foreign';
    return unknown >= Math.min(2, words.length / 2) ? 'name.unfamiliar' : undefined;
  }
}
