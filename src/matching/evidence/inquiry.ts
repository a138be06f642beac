import { type Catalogue, contentsOf, TAGS, type Work } from '../catalogue/catalogue.ts';
import { mayBeGoods } from '../catalogue/goods-index.ts';
import { lengthSignOf } from '../catalogue/census.ts';
import type { Entry } from '../catalogue/name-index.ts';
import type { MasterRecord } from '../master-record.ts';
import { codeOfReference, seriesCodeOf } from '../reference/codes.ts';
import { type Values, valuesOf } from '../reference/fields.ts';
import { isGeneric } from '../reference/numbering.ts';
import { handleOf, type Reading, type Readings, readingsOf } from '../reference/readings.ts';
import { byText } from '../text/fold.ts';
import { nameOf } from '../text/name.ts';
import { attributeClues, hasAttributes } from './attribute-clues.ts';
import { goodsAnswers } from './goods-clues.ts';
import type { Precedents } from './precedents.ts';
import { type Clue, has, scoreOf, type Weights } from './signs.ts';
import { secondTitleClues, titleClues } from './title-clues.ts';
import { type Answer, answersWithin, isKnownSeries } from './work-clues.ts';

/**
 * One of the things that a reference may mean: a product, a part of a series that the master lacks (no `masterId`),
 * or something else altogether (no `work` either).
 */
export interface Outcome {
  masterId: string | undefined;
  record: MasterRecord | undefined;
  work: Work | undefined;
  clues: readonly Clue[];
  /** By the model's own weights, before they are adapted to the source. */
  score: number;
}

export interface Context {
  catalogue: Catalogue;
  weights: Weights;
  precedents: Precedents;
  authority: string | undefined;
}

/** With an answer this far ahead of "absent", looser matches cannot matter and are not looked for. */
const SETTLED = 3.5;
/** Outcomes this far behind the best are dropped. */
const HOPELESS = 14;
const MAX_NAMESAKES = 40;
const MAX_SAME_NAMES = 8;
const NEAR_TITLES = { limit: 4, budget: 1000, leastShare: 0.7 };
const NEAR_EPISODES = { limit: 3, budget: 500, leastShare: 0.7 };
const LISTED: Clue = ['work.listed', 1];
const ABSENT: readonly Clue[] = [['work.absent', 1]];

export interface Findings {
  readings: Readings;
  /** In an order that depends on nothing but the outcomes themselves. */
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
  readonly #rejected: readonly string[];
  readonly #products = new Map<string, Outcome>();
  readonly #absentParts = new Map<Work, Outcome>();
  readonly #usualSeries: ReturnType<Precedents['seriesOf']>;
  readonly #hasAttributes: boolean;
  #bestScore = -Infinity;

  constructor(values: Values, rejected: readonly string[], context: Context) {
    this.#values = values;
    this.#context = context;
    this.#rejected = rejected;
    this.readings = readingsOf(values);
    this.#usualSeries = context.precedents.seriesOf(this.readings.sourceTitle);
    this.#hasAttributes = hasAttributes(values);
  }

  outcomes(): Outcome[] {
    const { catalogue, precedents, weights } = this.#context;
    for (const id of precedents.confirmedAs(this.#values)) {
      const record = catalogue.record(id);
      if (record) this.#addRecord(record, [['precedent.sameRow', 1]]);
    }
    if (!this.#followAlias()) this.#search();

    const absent: Outcome = {
      masterId: undefined,
      record: undefined,
      work: undefined,
      clues: ABSENT,
      score: scoreOf(ABSENT, weights),
    };
    const found = [...this.#products.values(), ...this.#absentParts.values()].sort(byScore);
    const firstProduct = found.find(({ record }) => record);
    return [...found.filter((each) => each.score > this.#bestScore - HOPELESS || each === firstProduct), absent];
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
    if (catalogue.goods.isInUse) {
      for (const { listed, clues } of goodsAnswers(this.#values, catalogue.goods)) {
        this.#addRecord(listed.record, [LISTED, ...clues]);
      }
      if (catalogue.goods.size === catalogue.census.records) return;
    }

    this.#followPrecedents();
    this.#followSeriesCode();
    for (const reading of all) {
      for (const entry of catalogue.titles.named(reading.title.key, MAX_NAMESAKES, favourFor(reading)))
        this.#addTitled(entry, reading);
    }
    if (catalogue.census.listsEpisodes) this.#followEpisodeNames();
    const isPinned = ({ clues }: Outcome) => has(clues, 'title.same') && has(clues, 'year.same');
    if (this.#bestScore < SETTLED && !this.#products.values().some(isPinned)) this.#widen();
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
    const isNamed = () =>
      this.#products.values().some(({ clues, score }) => score >= SETTLED && has(clues, 'name.same'));
    for (const reading of this.readings.all) {
      const name = reading.episode?.name;
      if (!name || isGeneric(name) || isNamed()) continue;
      for (const { owner } of episodeNames.named(name.key, MAX_SAME_NAMES)) {
        for (const entry of catalogue.workOf(owner).names) this.#addTitled(entry, reading);
      }
    }
    for (const lone of this.readings.asEpisode) {
      for (const entry of episodeNames.named(lone.episode.name!.key, MAX_SAME_NAMES)) this.#addLone(entry, lone);
    }
  }

  #widen(): void {
    const { catalogue } = this.#context;
    for (const reading of this.readings.all) {
      const { form, title } = reading;
      const isGuess = form !== 'plain' && form !== 'otherTitle' && form !== 'numbered';
      if (isGuess && !(form === 'split' && (catalogue.census.listsEpisodes || catalogue.census.listsSeasons))) continue;
      const reach = {
        ...NEAR_TITLES,
        favourOf: favourFor(reading),
        isUnfinished: /(?:\.\.|…)$/.test(title.text),
      };
      for (const entry of catalogue.titles.near(title, reach)) this.#addTitled(entry, reading);
    }
    if (!catalogue.census.listsEpisodes || this.#bestScore >= SETTLED) return;
    for (const lone of this.readings.asEpisode) {
      for (const entry of catalogue.episodeNames.near(lone.episode.name!, NEAR_EPISODES)) this.#addLone(entry, lone);
    }
  }

  #addTitled(entry: Entry<Work>, reading: Reading): void {
    const { catalogue } = this.#context;
    const work = entry.owner;
    if (work.record && catalogue.goods.isInUse && mayBeGoods(work.record) && !work.parts) return;
    const clues = titleClues(reading.title, entry, catalogue.titles);
    if (
      work.record?.kind === 'series' &&
      !catalogue.census.listsEpisodes &&
      !catalogue.census.listsSeasons &&
      has(clues, 'title.subtitleAdded')
    ) {
      clues.push(['title.episodeOfSeries', 1]);
    }
    clues.push(...secondTitleClues(this.readings.titles, work));
    if (work.record) clues.push([lengthSignOf(work.record), 1]);
    const precedent = this.#usualSeries.get(work.id);
    if (precedent) clues.push([precedent, 1]);
    this.#addWork(work, reading, clues);
  }

  #addWork(work: Work, reading: Reading, ofTitle: readonly Clue[]): void {
    const { catalogue, precedents } = this.#context;
    const numbering = precedents.numberingOf(this.readings.sourceTitle, work.id, reading.season?.number);
    const shared = ofTitle.concat([LISTED, [`form.${reading.form}`, 1]]);
    for (const answer of answersWithin(work, reading, catalogue, numbering)) {
      this.#add(work, answer, shared.concat(answer.clues, this.#attributeClues(answer.record)));
    }
  }

  /** The title is the name of an episode, of whichever series. */
  #addLone(entry: Entry<MasterRecord>, { episode, season, year }: Readings['asEpisode'][number]): void {
    const { catalogue } = this.#context;
    const name = episode.name!;
    const work = catalogue.workOf(entry.owner);
    const listed = contentsOf(work).byId.get(entry.owner.id);
    if (!listed || isGeneric(name)) return;
    const clues: Clue[] = [
      LISTED,
      [this.#values.has('season') || this.#values.has('episode') ? 'bare.numberedEpisode' : 'bare.episode', 1],
      ...titleClues(name, entry, catalogue.episodeNames),
    ];
    if (catalogue.titles.has(name.key)) clues.push(['bare.alsoTitle', 1]);
    const pairs = [
      [season?.number, listed.season],
      [episode.number, listed.number],
      [year, listed.year],
    ].filter((pair) => !pair.includes(undefined));
    const agreeing = pairs.filter(([given, known]) => given === known).length;
    if (agreeing > 0) clues.push(['bare.numberingFits', agreeing]);
    if (agreeing < pairs.length) clues.push(['bare.numberingDiffers', pairs.length - agreeing]);
    this.#addRecord(entry.owner, [...clues, ...this.#attributeClues(entry.owner)]);
  }

  #attributeClues(record: MasterRecord | undefined): Clue[] {
    if (!record || !this.#hasAttributes) return [];
    return attributeClues(this.#values, valuesOf({ ...record.attributes, title: record.title, kind: record.kind }));
  }

  #addRecord(record: MasterRecord, clues: readonly Clue[]): void {
    this.#add(this.#context.catalogue.workOf(record), { masterId: record.id, record }, clues);
  }

  /** Keeps the best case for each outcome. A version counts as its original. */
  #add(work: Work, { masterId, record }: Omit<Answer, 'clues'>, clues: readonly Clue[]): void {
    const { catalogue, weights } = this.#context;
    const original = record && catalogue.originalOf(record);
    if (original && original !== record) return this.#addRecord(original, clues);
    if (masterId !== undefined && this.#rejected.includes(masterId)) return;

    const outcome = { masterId, record, work, clues, score: scoreOf(clues, weights) };
    const known = masterId === undefined ? this.#absentParts.get(work) : this.#products.get(masterId);
    if (known && (outcome.score - known.score || byText(String(known.clues), String(clues))) <= 0) return;
    if (masterId === undefined) this.#absentParts.set(work, outcome);
    else this.#products.set(masterId, outcome);
    this.#bestScore = Math.max(this.#bestScore, outcome.score);
  }
}

const byScore = (a: Outcome, b: Outcome) =>
  b.score - a.score || byText(a.masterId ?? '', b.masterId ?? '') || byText(a.work!.id, b.work!.id);

/** Works that could fit the rest of the reading are looked at first. */
function favourFor({ year, episode }: Reading): (tag: number) => number {
  return (tag) => {
    if (episode) return tag === TAGS.hasParts ? 2 : 1;
    if (year === undefined || tag === TAGS.undated || tag === TAGS.hasParts) return 1.5;
    return tag === year ? 2.4 : Math.abs(tag - year) === 1 ? 1.5 : 1;
  };
}
