import { type Catalogue, contentsOf, TAGS, type Work } from '../catalogue/catalogue.ts';
import { mayBeGoods } from '../catalogue/goods-index.ts';
import { traitsOf } from '../catalogue/census.ts';
import { byEntry, type Entry } from '../catalogue/name-index.ts';
import { type Kind, kindOfRow } from '../kinds.ts';
import type { MasterRecord } from '../master-record.ts';
import { codeOfReference, seriesCodeOf } from '../reference/codes.ts';
import { type Values, valuesOf } from '../reference/fields.ts';
import { isGeneric } from '../reference/numbering.ts';
import { handleOf, type Reading, type Readings, readingsOf } from '../reference/readings.ts';
import { runOnReadings } from '../reference/run-on.ts';
import { nameOf } from '../text/name.ts';
import { attributeClues, hasAttributes } from './attribute-clues.ts';
import { goodsAnswers } from './goods-clues.ts';
import { type Outcome, Outcomes } from './outcomes.ts';
import type { Precedents } from './precedents.ts';
import { type Clue, has, scoreOf, signsUnder, type Weights } from './signs.ts';
import { secondTitleClues, titleClues } from './title-clues.ts';
import { addedSubtitleClues, answersWithin, isKnownSeries, kindClues } from './work-clues.ts';

export interface Context {
  catalogue: Catalogue;
  weights: Weights;
  precedents: Precedents;
  authority: string | undefined;
}

/** With an answer this far ahead of "absent", looser matches cannot matter and are not looked for. */
const SETTLED = 3.5;
/** Of the works whose titles score below this, only the nearest is looked into. */
const FAR_FETCHED = -5;
const MAX_NAMESAKES = 40;
/** Where a year tells them apart, the nearest few will do. */
const MAX_DATED_NAMESAKES = 8;
const MAX_SAME_NAMES = 8;
const NEAR_TITLES = { limit: 4, leastShare: 0.7 };
const LEAST_BUDGET = 400;
const NEAR_EPISODES = { limit: 3, budget: 500, leastShare: 0.7 };
const FORM = signsUnder('form');
const LISTED: Clue = ['work.listed', 1];

export interface Findings {
  readings: Readings;
  outcomes: Outcome[];
}

/** Gathers what one reference may mean, with the clues for each. */
export function inquire(values: Values, rejected: readonly string[], context: Context): Findings {
  const inquiry = new Inquiry(values, rejected, context);
  return { readings: inquiry.readings, outcomes: inquiry.outcomes() };
}

class Inquiry {
  readonly readings: Readings;
  readonly #values: Values;
  readonly #context: Context;
  readonly #outcomes: Outcomes;
  readonly #usualSeries: ReturnType<Precedents['seriesOf']>;
  readonly #hasAttributes: boolean;
  readonly #kind: Kind | undefined;

  constructor(values: Values, rejected: readonly string[], context: Context) {
    this.#values = values;
    this.#context = context;
    this.#outcomes = new Outcomes(context.catalogue, context.weights, rejected);
    this.readings = readingsOf(values);
    this.#usualSeries = context.precedents.seriesOf(this.readings.sourceTitle);
    this.#hasAttributes = hasAttributes(values);
    this.#kind = kindOfRow(values);
  }

  outcomes(): Outcome[] {
    const { catalogue, precedents } = this.#context;
    for (const id of precedents.confirmedAs(this.#values)) {
      const record = catalogue.record(id);
      if (record) this.#outcomes.addRecord(record, [['precedent.sameRow', 1]]);
    }
    if (!this.#followAlias()) this.#search();
    return this.#outcomes.list();
  }

  #followAlias(): boolean {
    const { catalogue, precedents } = this.#context;
    if (!precedents.hasAliases) return false;
    const { all, sourceTitle } = this.readings;
    const aliased = (reading: Reading) => precedents.aliasOf(handleOf(reading.title));
    // An alias for "Show" also binds "Show: Name", unless that is a title in its own right.
    const seriesId =
      precedents.aliasOf(sourceTitle) ??
      (all.some(({ title, form }) => form === 'plain' && catalogue.titles.has(title.key))
        ? undefined
        : all
            .filter(({ form }) => form === 'split')
            .map(aliased)
            .find((id) => id && catalogue.work(id)!.parts));
    if (seriesId === undefined) return false;

    const work = catalogue.work(seriesId)!;
    for (const reading of all.filter((each) => aliased(each) === seriesId)) {
      const meant = work.parts ? reading : { form: reading.form, title: reading.title };
      this.#addWork(work, meant, [['title.aliased', 1]]);
    }
    return true;
  }

  #search(): void {
    const { catalogue } = this.#context;
    const { all } = this.readings;
    this.#followPrecedents();
    if (catalogue.goods.isInUse) {
      for (const { listed, clues } of goodsAnswers(this.#values, catalogue.goods)) {
        this.#outcomes.addRecord(listed.record, [LISTED, ...clues]);
      }
      if (catalogue.goods.size === catalogue.census.records) return;
    }

    this.#followSeriesCode();
    for (const reading of all) {
      const limit =
        reading.year === undefined || reading.season || reading.episode ? MAX_NAMESAKES : MAX_DATED_NAMESAKES;
      for (const entry of catalogue.titles.named(reading.title.key, limit, favourFor(reading)))
        this.#addTitled(entry, reading);
    }
    if (catalogue.census.listsEpisodes) this.#followEpisodeNames();
    const isPinned = ({ clues }: Outcome) =>
      has(clues, 'title.same') && has(clues, 'year.same') && !has(clues, 'single.numbered');
    const listsParts = catalogue.census.listsEpisodes || catalogue.census.listsSeasons;
    if (listsParts && !this.#isSettled()) this.#followRunOns();
    if (!this.#isSettled() && !this.#outcomes.some(isPinned)) this.#widen();
  }

  /**
   * That the start of the title is a series, with no such part, settles nothing: the whole may be a spin-off. Nor does
   * the series that a title has meant before, as the title may name a part of it.
   */
  #isSettled(): boolean {
    return this.#outcomes.some(
      ({ score, record, clues }) =>
        score >= SETTLED &&
        (record !== undefined || !has(clues, 'form.split')) &&
        !(has(clues, 'title.byPrecedent') && has(clues, 'bare.series')),
    );
  }

  #followRunOns(): void {
    const { titles } = this.#context.catalogue;
    const seriesNamed = (key: string) =>
      titles.named(key, MAX_NAMESAKES, (tag) => Number(tag === TAGS.hasParts)).filter(({ owner }) => owner.parts);
    for (const whole of this.readings.all) {
      if ((whole.form !== 'plain' && whole.form !== 'numbered') || titles.has(whole.title.key)) continue;
      for (const reading of runOnReadings(whole, (key) => seriesNamed(key).length > 0)) {
        for (const entry of seriesNamed(reading.title.key)) this.#addTitled(entry, reading);
      }
    }
  }

  #followPrecedents(): void {
    const readings = this.readings.all.filter(
      ({ title }) => this.#usualSeries.size > 0 && handleOf(title) === this.readings.sourceTitle,
    );
    for (const [id, sign] of this.#usualSeries) {
      const work = this.#context.catalogue.work(id);
      if (work)
        for (const reading of readings)
          this.#addWork(work, reading, [
            ['title.byPrecedent', 1],
            [sign, 1],
          ]);
    }
  }

  /** A code may name only the series: a TMS id by its root, or one id that the source uses for every airing. */
  #followSeriesCode(): void {
    const { catalogue, authority } = this.#context;
    if (!this.#values.has('code')) return;
    const code = codeOfReference(this.#values);
    const seriesCode = seriesCodeOf(code);
    const listed = [...catalogue.coded(code, authority), ...(seriesCode ? catalogue.coded(seriesCode, authority) : [])];
    const { all, asEpisode } = this.readings;
    const readings =
      all.length > 0
        ? all.filter(({ form }) => form === 'plain' || form === 'numbered')
        : [{ ...asEpisode[0], form: 'plain', title: nameOf('') } as const];
    for (const work of listed.map((record) => catalogue.work(record.id))) {
      if (!work || !isKnownSeries(work)) continue;
      for (const reading of readings) {
        const isSomeEpisode = seriesCode !== undefined && !code.text.endsWith('0000');
        this.#addWork(work, { ...reading, episode: reading.episode ?? (isSomeEpisode ? {} : undefined) }, [
          ['title.byCode', 1],
        ]);
      }
    }
  }

  /** An episode's name can find its series, where the title does not. */
  #followEpisodeNames(): void {
    const { catalogue } = this.#context;
    const { episodeNames } = catalogue;
    const isNamed = () => this.#outcomes.some(({ clues, score }) => score >= SETTLED && has(clues, 'name.same'));
    for (const reading of this.readings.all) {
      const name = reading.episode?.name;
      if (!name || reading.form === 'swapped' || isGeneric(name) || isNamed()) continue;
      for (const { owner } of episodeNames.named(name.key, MAX_SAME_NAMES)) {
        for (const entry of catalogue.workOf(owner).names) this.#addTitled(entry, reading);
      }
    }
    for (const lone of this.readings.asEpisode) {
      for (const entry of episodeNames.named(lone.episode.name!.key, MAX_SAME_NAMES)) this.#addLone(entry, lone);
    }
  }

  #widen(): void {
    const { catalogue, weights } = this.#context;
    for (const reading of this.readings.all) {
      const { form, title } = reading;
      const isGuess = form !== 'plain' && form !== 'otherTitle' && form !== 'numbered';
      if (isGuess && !(form === 'split' && (catalogue.census.listsEpisodes || catalogue.census.listsSeasons))) continue;
      const reach = {
        ...NEAR_TITLES,
        // In a larger master, a word that more titles have is still rare.
        budget: Math.max(LEAST_BUDGET, Math.sqrt(catalogue.titles.words.size)),
        favourOf: favourFor(reading),
        isUnfinished: /(?:\.\.|…)$/.test(title.text),
      };
      const near = catalogue.titles.near(title, reach).map((entry) => {
        const clues = this.#titleClues(entry, reading);
        return { entry, clues, score: scoreOf(clues, weights) };
      });
      near.sort((a, b) => b.score - a.score || byEntry(a.entry, b.entry));
      near.forEach(({ entry, clues, score }, i) => {
        if (i === 0 || score > FAR_FETCHED) this.#addTitled(entry, reading, clues);
      });
    }
    if (!catalogue.census.listsEpisodes || this.#outcomes.bestScore >= SETTLED) return;
    for (const lone of this.readings.asEpisode) {
      for (const entry of catalogue.episodeNames.near(lone.episode.name!, NEAR_EPISODES)) this.#addLone(entry, lone);
    }
  }

  #addTitled(entry: Entry<Work>, reading: Reading, clues = this.#titleClues(entry, reading)): void {
    const { record, parts } = entry.owner;
    const isGoods = this.#context.catalogue.goods.isInUse && record && !parts && mayBeGoods(record);
    if (!isGoods) this.#addWork(entry.owner, reading, clues);
  }

  #titleClues(entry: Entry<Work>, reading: Reading): Clue[] {
    const { catalogue } = this.#context;
    const work = entry.owner;
    const clues = titleClues(reading.title, entry, catalogue.titles);
    if (has(clues, 'title.subtitleAdded')) clues.push(...addedSubtitleClues(work, reading, catalogue));
    if (has(clues, 'title.extra') && !isKnownSeries(work) && /\D\d\d?$/.test(reading.title.key))
      clues.push(['title.sequel', 1]);
    clues.push(...secondTitleClues(this.readings.titles, work));
    if (work.record) for (const trait of traitsOf(work.record)) clues.push([trait, 1]);
    const precedent = this.#usualSeries.get(work.id);
    if (precedent) clues.push([precedent, 1]);
    return clues;
  }

  #addWork(work: Work, reading: Reading, ofTitle: readonly Clue[]): void {
    const { catalogue, precedents } = this.#context;
    const numbering = precedents.numberingOf(this.readings.sourceTitle, work.id, reading.season?.number);
    const shared = ofTitle.concat([LISTED, [FORM[reading.form], 1]]);
    if (reading.form === 'split' && catalogue.titles.has(this.readings.titles[0]!.key))
      shared.push(['form.splitsTitle', 1]);
    if (this.#kind) shared.push(...kindClues(this.#kind, work));
    for (const answer of answersWithin(work, reading, catalogue, numbering)) {
      this.#outcomes.add(work, answer, shared.concat(answer.clues, this.#attributeClues(answer.record)));
    }
  }

  /** The title is the name of an episode, of whichever series. */
  #addLone(entry: Entry<MasterRecord>, { episode, season, year }: Readings['asEpisode'][number]): void {
    const { catalogue } = this.#context;
    const name = episode.name!;
    const work = catalogue.workOf(entry.owner);
    const listed = contentsOf(work).episodeOf(entry.owner);
    if (!listed || isGeneric(name) || isGeneric(entry.name)) return;
    const clues: Clue[] = [
      LISTED,
      [this.#values.has('season') || this.#values.has('episode') ? 'bare.numberedEpisode' : 'bare.episode', 1],
      ...titleClues(name, entry, catalogue.episodeNames),
    ];
    if (catalogue.titles.has(name.key)) clues.push(['bare.alsoTitle', 1]);
    if (has(clues, 'title.overlap') || has(clues, 'title.unlike')) clues.push(['bare.looseEpisode', 1]);
    const pairs = [
      [season?.number, listed.season],
      [episode.number, listed.number],
      [year, listed.year],
    ].filter((pair) => !pair.includes(undefined));
    const agreeing = pairs.filter(([given, known]) => given === known).length;
    if (agreeing > 0) clues.push(['bare.numberingFits', agreeing]);
    if (agreeing < pairs.length) clues.push(['bare.numberingDiffers', pairs.length - agreeing]);
    this.#outcomes.addRecord(entry.owner, [...clues, ...this.#attributeClues(entry.owner)]);
  }

  #attributeClues(record: MasterRecord | undefined): Clue[] {
    if (!record || !this.#hasAttributes) return [];
    return attributeClues(this.#values, valuesOf({ ...record.attributes, title: record.title, kind: record.kind }));
  }
}

/** Works that could fit the rest of the reading are looked at first. Whole numbers cost no memory to return. */
function favourFor({ year, episode }: Reading): (tag: number) => number {
  return (tag) => {
    if (episode) return tag === TAGS.hasParts ? 200 : 100;
    if (year === undefined || tag === TAGS.undated || tag === TAGS.hasParts) return 150;
    const gap = Math.abs(tag - year);
    return gap === 0 ? 240 : gap === 1 ? 150 : Math.max(100, 107 - gap);
  };
}
