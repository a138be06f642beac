import { isPartOfSeries, type MasterRecord, seriesIdOf } from '../master-record.ts';
import { type Code, codeOf } from '../reference/codes.ts';
import { byText } from '../text/fold.ts';
import { nameOf, qualifierCountryOf } from '../text/name.ts';
import { Contents, episodeNamesOf, isEpisode } from './contents.ts';
import { GoodsIndex } from './goods-index.ts';
import { lengthSignOf } from './lengths.ts';
import { Multimap } from './multimap.ts';
import { type Entry, entryOf, NameIndex } from './name-index.ts';

/** A series, or a single work such as a film. */
export interface Work {
  id: string;
  /** Missing for a series that the master knows only through its parts. */
  record: MasterRecord | undefined;
  /** Its episodes and seasons. */
  parts: Set<MasterRecord> | undefined;
  names: Entry<Work>[];
  /** Read from the parts on first use, and dropped when they change. */
  contents: Contents | undefined;
}

const NO_CONTENTS = new Contents([]);

export const contentsOf = (work: Work): Contents =>
  work.parts ? (work.contents ??= new Contents(work.parts)) : NO_CONTENTS;

const workIdOf = (record: MasterRecord) => seriesIdOf(record, () => []);

/** The master, indexed. What it answers depends on the records it holds, never on the order in which they came. */
export class Catalogue {
  readonly titles = new NameIndex<Work>();
  readonly episodeNames = new NameIndex<MasterRecord>();
  readonly goods = new GoodsIndex(() => this.#records.values());
  readonly #records = new Map<string, MasterRecord>();
  readonly #works = new Map<string, Work>();
  readonly #byCode = new Multimap<string, MasterRecord>();
  readonly #singlesByYear = new Map<number, number>();
  readonly #byLength = new Map<string, number>();
  #datedSingles = 0;
  #episodes = 0;
  #seasons = 0;

  get size(): number {
    return this.#records.size;
  }

  get listsEpisodes(): boolean {
    return this.#episodes > 0;
  }

  get listsSeasons(): boolean {
    return this.#seasons > 0;
  }

  record(id: string): MasterRecord | undefined {
    return this.#records.get(id);
  }

  work(id: string): Work | undefined {
    return this.#works.get(id);
  }

  workOf(record: MasterRecord): Work {
    return this.#works.get(workIdOf(record))!;
  }

  /** The work that a record is a version of, or else the record itself. */
  originalOf(record: MasterRecord): MasterRecord {
    if (record.versionOf === undefined) return record;
    const chain = new Set([record]);
    for (const version of chain) {
      const original = version.versionOf === undefined ? undefined : this.record(version.versionOf);
      if (!original) return version;
      chain.add(original);
    }
    return record;
  }

  /** The records that list a code, under the authority if one is given. */
  coded({ text, isUniversal }: Code, authority: string | undefined): MasterRecord[] {
    const isListed = ({ codes = {} }: MasterRecord) =>
      Object.entries(codes).some(([name, code]) => name === authority && codeOf(code).text === text);
    return this.#byCode
      .get(text)
      .filter((record) => isUniversal || authority === undefined || isListed(record))
      .sort((a, b) => byText(a.id, b.id));
  }

  /** The share of works that are from this year, drawn towards one in thirty while few have a year. */
  shareOfYear(year: number): number {
    return ((this.#singlesByYear.get(year) ?? 0) + 10) / (this.#datedSingles + 300);
  }

  /** The share of works in each class of length. */
  sharesOfLengths(): Record<string, number> {
    const total = this.#byLength.values().reduce((sum, count) => sum + count, 0);
    return Object.fromEntries(
      this.#byLength
        .entries()
        .filter(([, count]) => count > 0)
        .map(([sign, count]) => [sign, count / total]),
    );
  }

  upsert(record: MasterRecord): void {
    this.remove(record.id);
    this.#records.set(record.id, record);
    const id = workIdOf(record);
    let work = this.#works.get(id);
    if (!work)
      this.#works.set(id, (work = { id, record: undefined, parts: undefined, names: [], contents: undefined }));

    if (isPartOfSeries(record)) {
      (work.parts ??= new Set()).add(record);
      work.contents = undefined;
      for (const text of episodeNamesOf(record)) this.episodeNames.add(entryOf(nameOf(text), record, text, false));
    } else work.record = record;

    this.#addName(work, record.title, false);
    for (const text of otherTitlesOf(record)) this.#addName(work, text, true);
    for (const code of codesOf(record)) this.#byCode.add(code, record);
    this.goods.add(record);
    this.#count(record, 1);
  }

  remove(id: string): void {
    const record = this.#records.get(id);
    if (!record) return;
    this.#records.delete(id);
    const work = this.workOf(record);

    if (work.parts?.delete(record)) {
      if (work.parts.size === 0) work.parts = undefined;
      work.contents = undefined;
      for (const text of episodeNamesOf(record)) {
        this.episodeNames.delete(
          this.episodeNames.named(nameOf(text).key).find((entry) => entry.owner === record && entry.written === text)!,
        );
      }
    } else work.record = undefined;
    if (!work.record && !work.parts) this.#works.delete(work.id);

    this.#removeName(work, record.title, false);
    for (const text of otherTitlesOf(record)) this.#removeName(work, text, true);
    for (const code of codesOf(record)) this.#byCode.delete(code, record);
    this.goods.delete(record);
    this.#count(record, -1);
  }

  #addName(work: Work, text: string, isAlias: boolean): void {
    const known = findName(work, text, isAlias);
    if (known) known.uses++;
    else {
      const entry = entryOf(nameOf(text), work, text, isAlias);
      work.names = [...work.names, entry];
      this.titles.add(entry);
      const inline = withCountryInline(entry);
      if (inline) this.#addName(work, inline, true);
    }
  }

  #removeName(work: Work, text: string, isAlias: boolean): void {
    const entry = findName(work, text, isAlias)!;
    if (--entry.uses > 0) return;
    work.names = work.names.filter((other) => other !== entry);
    this.titles.delete(entry);
    const inline = withCountryInline(entry);
    if (inline) this.#removeName(work, inline, true);
  }

  #count(record: MasterRecord, change: number): void {
    if (isPartOfSeries(record)) {
      if (isEpisode(record)) this.#episodes += change;
      else this.#seasons += change;
      return;
    }
    const length = lengthSignOf(record);
    this.#byLength.set(length, (this.#byLength.get(length) ?? 0) + change);
    if (record.year !== undefined) {
      this.#singlesByYear.set(record.year, (this.#singlesByYear.get(record.year) ?? 0) + change);
      this.#datedSingles += change;
    }
  }
}

const findName = (work: Work, text: string, isAlias: boolean) =>
  work.names.find((entry) => entry.written === text && entry.isAlias === isAlias);

/** `Show (US)` is also written `Show US`. */
function withCountryInline(entry: Entry<Work>): string | undefined {
  const country = entry.qualifiers.length > 0 ? qualifierCountryOf(entry) : undefined;
  return country && `${entry.text} ${country}`;
}

export const otherTitlesOf = ({ originalTitle, aliases = [] }: MasterRecord): string[] =>
  originalTitle === undefined ? aliases : [originalTitle, ...aliases];

export const codesOf = ({ codes }: MasterRecord): Iterable<string> =>
  codes ? new Set(Object.values(codes).map((code) => codeOf(code).text)) : [];
