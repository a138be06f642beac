import { isPartOfSeries, type MasterRecord, seriesIdOf } from '../master-record.ts';
import { type Code, codeOf } from '../reference/codes.ts';
import { byText } from '../text/fold.ts';
import { countryOf } from '../text/name.ts';
import { Census } from './census.ts';
import { Contents, episodeNamesOf } from './contents.ts';
import { GoodsIndex } from './goods-index.ts';
import { type Entry, NameIndex } from './name-index.ts';

/** A series, or a single work such as a film. */
export interface Work {
  id: string;
  /** Missing for a series that the master knows only through its parts. */
  record: MasterRecord | undefined;
  /** Its episodes and seasons. */
  parts: Set<MasterRecord> | undefined;
  names: readonly Entry<Work>[];
  /** Read from the parts on first use, and dropped when they change. */
  contents: Contents | undefined;
}

/** A work's names are tagged with its year, or else with one of these. */
export const TAGS = { undated: 0, hasParts: -1 };

const NO_CONTENTS = new Contents([]);
const NONE: readonly never[] = [];

export const contentsOf = (work: Work): Contents =>
  work.parts ? (work.contents ??= new Contents(work.parts)) : NO_CONTENTS;

const workIdOf = (record: MasterRecord) => seriesIdOf(record, () => NONE);

/** The master, indexed. What it answers depends on the records it holds, never on the order in which they came. */
export class Catalogue {
  readonly titles = new NameIndex<Work>();
  readonly episodeNames = new NameIndex<MasterRecord>();
  readonly goods = new GoodsIndex(() => this.#works.values().flatMap(({ record }) => (record ? [record] : [])));
  readonly census = new Census();
  readonly #works = new Map<string, Work>();
  readonly #parts = new Map<string, { record: MasterRecord; names: readonly Entry<MasterRecord>[] }>();
  readonly #byCode = new Map<string, Set<MasterRecord>>();

  get listsCodes(): boolean {
    return this.#byCode.size > 0;
  }

  record(id: string): MasterRecord | undefined {
    return this.#parts.get(id)?.record ?? this.#works.get(id)?.record;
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
    const listing = this.#byCode.get(text);
    if (!listing) return [];
    const isListed = ({ codes = {} }: MasterRecord) =>
      Object.entries(codes).some(([name, code]) => name === authority && codeOf(code).text === text);
    return [...listing]
      .filter((record) => isUniversal || authority === undefined || isListed(record))
      .sort((a, b) => byText(a.id, b.id));
  }

  upsert(record: MasterRecord): void {
    this.remove(record.id);
    const id = workIdOf(record);
    let work = this.#works.get(id);
    if (!work)
      this.#works.set(id, (work = { id, record: undefined, parts: undefined, names: NONE, contents: undefined }));

    if (isPartOfSeries(record)) {
      (work.parts ??= new Set()).add(record);
      const names = episodeNamesOf(record).map((text) => this.episodeNames.add(record, text, false));
      this.#parts.set(record.id, { record, names });
    } else work.record = record;

    this.#addName(work, record.title, false);
    for (const text of otherTitlesOf(record)) this.#addName(work, text, true);
    for (const code of codesOf(record)) this.#byCode.getOrInsertComputed(code, () => new Set()).add(record);
    this.goods.add(record);
    this.census.count(record, 1);
    this.#refresh(work);
  }

  remove(id: string): void {
    const record = this.record(id);
    if (!record) return;
    const work = this.workOf(record);

    if (work.parts?.delete(record)) {
      if (work.parts.size === 0) work.parts = undefined;
      for (const entry of this.#parts.get(id)!.names) this.episodeNames.delete(entry);
      this.#parts.delete(id);
    } else work.record = undefined;
    if (!work.record && !work.parts) this.#works.delete(work.id);

    this.#removeName(work, record.title, false);
    for (const text of otherTitlesOf(record)) this.#removeName(work, text, true);
    for (const code of codesOf(record)) {
      const coded = this.#byCode.get(code)!;
      if (coded.delete(record) && coded.size === 0) this.#byCode.delete(code);
    }
    this.goods.delete(record);
    this.census.count(record, -1);
    this.#refresh(work);
  }

  #refresh(work: Work): void {
    work.contents = undefined;
    const tag = work.parts ? TAGS.hasParts : (work.record?.year ?? TAGS.undated);
    for (const { slot } of work.names) this.titles.words.tag(slot, tag);
  }

  #addName(work: Work, text: string, isAlias: boolean): void {
    const known = findName(work, text, isAlias);
    if (known) known.uses++;
    else {
      const entry = this.titles.add(work, text, isAlias);
      work.names = work.names.length === 0 ? [entry] : [...work.names, entry];
      const inline = withCountryInline(text);
      if (inline) this.#addName(work, inline, true);
    }
  }

  #removeName(work: Work, text: string, isAlias: boolean): void {
    const entry = findName(work, text, isAlias)!;
    if (--entry.uses > 0) return;
    work.names = work.names.filter((other) => other !== entry);
    this.titles.delete(entry);
    const inline = withCountryInline(text);
    if (inline) this.#removeName(work, inline, true);
  }
}

const findName = (work: Work, text: string, isAlias: boolean) =>
  work.names.find((entry) => entry.written === text && entry.isAlias === isAlias);

/** `Show (US)` is also written `Show US`. */
function withCountryInline(title: string): string | undefined {
  const [, before, qualifier] = (title.endsWith(')') && /^(.+) \(([^()]+)\)$/.exec(title)) || NONE;
  return qualifier !== undefined && countryOf(qualifier) ? `${before} ${qualifier}` : undefined;
}

export const otherTitlesOf = ({ originalTitle, aliases = [] }: MasterRecord): readonly string[] =>
  originalTitle === undefined ? aliases : [originalTitle, ...aliases];

export const codesOf = ({ codes }: MasterRecord): readonly string[] =>
  codes ? [...new Set(Object.values(codes).map((code) => codeOf(code).text))] : NONE;
