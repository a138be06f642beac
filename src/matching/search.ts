import Fuse from 'fuse.js/basic';
import { bestOf } from './catalogue/best.ts';
import { type Catalogue, contentsOf, otherTitlesOf, type Work } from './catalogue/catalogue.ts';
import { likenessTo } from './catalogue/contents.ts';
import { byEntry, type NameIndex } from './catalogue/name-index.ts';
import type { MasterRecord } from './master-record.ts';
import { codeOf } from './reference/codes.ts';
import { byText, fold } from './text/fold.ts';
import { type Name, nameOf } from './text/name.ts';
import { likeness, sketchOf } from './text/spelling.ts';
import type { SearchHit, SearchOptions } from './types.ts';

const SHORT_LIST = 90;
const REACH = { limit: 60, budget: 20_000, isUnfinished: true };
/** Episodes are offered from this many of the series found. */
const SERIES_OPENED = 3;
const MAX_QUERY_WORDS = 10;

/** Takes a short list from the index, and has fuse.js rank it. `named` are records that the query names outright. */
export function search(
  query: string,
  { limit = 20, kind, seriesId }: SearchOptions,
  catalogue: Catalogue,
  named: readonly MasterRecord[],
): SearchHit[] {
  const name = nameOf(query);
  const isWanted = (record: MasterRecord | undefined): record is MasterRecord =>
    record !== undefined &&
    (kind === undefined || record.kind === kind) &&
    (seriesId === undefined || catalogue.workOf(record).id === seriesId);

  const series = seriesId === undefined ? undefined : catalogue.work(seriesId);
  if (name.key === '') {
    const { seasons, episodes } = series ? contentsOf(series) : { seasons: [], episodes: [] };
    const parts = [
      ...seasons,
      ...episodes.toSorted((a, b) => (a.season ?? 0) - (b.season ?? 0) || (a.number ?? 0) - (b.number ?? 0)),
    ];
    return parts
      .map(({ record }) => record)
      .filter(isWanted)
      .slice(0, limit)
      .map(({ id }) => ({ masterId: id, score: 1 }));
  }

  const works = series
    ? [series]
    : ownersNear(
        name,
        catalogue.titles,
        (work) => kind === undefined || kind === work.record?.kind || work.parts !== undefined,
      );
  const shortList = new Set([
    ...works.map((work) => work.record ?? (series ? undefined : madeUpSeries(work))),
    ...works
      .filter(({ parts }) => parts)
      .slice(0, SERIES_OPENED)
      .flatMap((work) => partsNear(name, work)),
    ...(series ? [] : ownersNear(name, catalogue.episodeNames, isWanted)),
  ]);
  const exact = [catalogue.record(query.trim()), ...catalogue.coded(codeOf(query), undefined), ...named].filter(
    isWanted,
  );
  const ranked = rank(name, [...shortList].filter(isWanted));
  const hits = [...exact.map(({ id }) => ({ masterId: id, score: 1 })), ...ranked];
  return hits.filter((hit, i) => hits.findIndex(({ masterId }) => masterId === hit.masterId) === i).slice(0, limit);
}

/** Stands for a series that the master knows only through its episodes or seasons. */
function madeUpSeries(work: Work): MasterRecord | undefined {
  const { seasons, episodes } = contentsOf(work);
  const part = seasons[0] ?? episodes[0];
  return part && { id: work.id, kind: 'series', title: part.record.title };
}

function ownersNear<Owner extends { id: string }>(
  name: Name,
  index: NameIndex<Owner>,
  isWanted: (owner: Owner) => boolean,
): Owner[] {
  const exact = index.named(name.key, REACH.limit).sort(byEntry);
  const owners = new Set([...exact, ...index.near(name, REACH)].map(({ owner }) => owner));
  return [...owners].filter(isWanted).slice(0, SHORT_LIST);
}

function partsNear({ key }: Name, work: Work): MasterRecord[] {
  const sketch = sketchOf(key);
  const { seasons, episodes } = contentsOf(work);
  const alike = bestOf(
    episodes,
    SHORT_LIST / 3,
    (each) => likenessTo(sketch, each),
    (a, b) => byText(a.record.id, b.record.id),
  );
  return [...seasons, ...alike].map(({ record }) => record);
}

/** Each word of the query is looked for on its own, so that their order does not matter. */
function rank(query: Name, records: readonly MasterRecord[]): SearchHit[] {
  const names = records.map((record) =>
    [record.title, ...otherTitlesOf(record)].map((title) => nameOf(`${title} ${record.episodeTitle ?? ''}`)),
  );
  const texts = records.map(({ year }, i) => `${names[i]!.flatMap(({ words }) => words).join(' ')} ${year ?? ''}`);
  const fuse = new Fuse(texts, { includeScore: true, ignoreLocation: true, ignoreFieldNorm: true, threshold: 0.45 });
  const words = query.words.length > 0 ? query.words.slice(0, MAX_QUERY_WORDS) : [fold(query.text)];
  const letters = words.join('').length;
  const found = records.map(() => 0);
  for (const word of words) {
    for (const { refIndex, score } of fuse.search(word)) found[refIndex]! += ((1 - score!) * word.length) / letters;
  }

  const sketch = sketchOf(query.key);
  return records
    .map(({ id, episodeNumber, episodeTitle, season }, i) => {
      // Of two records that have every word, the one that has little else comes first, and a series before its parts.
      const spellings = [...names[i]!, nameOf(episodeTitle ?? '')];
      const whole = Math.max(...spellings.map(({ key }) => likeness(sketch, sketchOf(key))));
      const isPart = (season ?? episodeNumber ?? episodeTitle) !== undefined;
      // An article is often left out of a query, but seldom typed for a name that has none.
      const lacksArticle = query.article && !spellings.some(({ article }) => article);
      return { masterId: id, score: 0.6 * found[i]! + 0.4 * whole - (isPart ? 0.05 : 0) - (lacksArticle ? 0.2 : 0) };
    })
    .filter(({ score }) => score > 0.3)
    .sort((a, b) => b.score - a.score || byText(a.masterId, b.masterId));
}
