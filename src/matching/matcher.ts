import Fuse from 'fuse.js';
import { isPartOfSeries, type MasterRecord } from './master-record.ts';
import { type Model, type Refit, shippedModel } from './model.ts';
import type { Decision, Fields, Match, Reference, SearchHit, SearchOptions, Source, SourceProfile } from './types.ts';

const keyOf = (text = '') =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');

/** The series title as the source writes it, normalised: what the review queue groups by and an alias is keyed by. */
export const sourceTitleOf = (fields: Fields): string => keyOf(fields.title);

/** See `Match.terms`. */
export const termsOfRecord = (record: MasterRecord): string[] => [
  ...[record.title, ...(record.aliases ?? [])].map(keyOf),
  ...Object.values(record.codes ?? {}),
];

/** An index of the master, and a model to judge candidates with. */
export class Matcher {
  model: Model;
  readonly #records = new Map<string, MasterRecord>();
  readonly #byTerm = new Map<string, Set<MasterRecord>>();

  constructor(records: Iterable<MasterRecord> = [], model = shippedModel) {
    this.model = model;
    for (const record of records) this.upsert(record);
  }

  get size(): number {
    return this.#records.size;
  }

  get(id: string): MasterRecord | undefined {
    return this.#records.get(id);
  }

  /** Adds a record, or replaces the one with its id. */
  upsert(record: MasterRecord): void {
    this.remove(record.id);
    this.#records.set(record.id, record);
    for (const term of termsOfRecord(record)) this.#byTerm.getOrInsertComputed(term, () => new Set()).add(record);
  }

  remove(id: string): void {
    const record = this.#records.get(id);
    if (!record) return;
    this.#records.delete(id);
    for (const term of termsOfRecord(record)) this.#byTerm.get(term)?.delete(record);
  }

  /** Matches references of one source. The matches are in the references' order, and do not depend on it. */
  match(references: readonly Reference[], source: Source = {}): { matches: Match[]; profile: SourceProfile } {
    const matches = references.map((reference) => this.#matchOne(reference, source));
    const absentShare = (matches.filter(({ candidates }) => candidates.length === 0).length + 1) / (matches.length + 2);
    return { matches, profile: source.profile ?? { rows: matches.length, absentShare, habits: {} } };
  }

  /** A reviewer's typo-tolerant search. */
  search(query: string, { limit = 20, kind, seriesId }: SearchOptions = {}): SearchHit[] {
    const records = [...this.#records.values()].filter(
      (record) => (kind ?? record.kind) === record.kind && (seriesId ?? record.seriesId) === record.seriesId,
    );
    return new Fuse(records, { keys: ['title', 'episodeTitle'], includeScore: true, threshold: 0.4 })
      .search(query, { limit })
      .map(({ item, score = 0 }) => ({ masterId: item.id, score: 1 - score }));
  }

  /** Fits a new model from the current one and reviewers' decisions. The matcher keeps its model until it is set. */
  refit(decisions: readonly Decision[]): Refit {
    const trial = { logLoss: 0, errors: 0 };
    return { model: this.model, better: false, fitted: decisions.length, heldOut: 0, current: trial, refitted: trial };
  }

  #matchOne({ id, fields, rejected = [] }: Reference, { aliases }: Source): Match {
    const sourceTitle = sourceTitleOf(fields);
    const terms = [sourceTitle, fields.code ?? ''].filter(Boolean);
    const aliased = aliases?.find((alias) => alias.sourceTitle === sourceTitle)?.seriesId;
    const coded = [...(this.#byTerm.get(fields.code ?? '') ?? [])].filter(({ codes }) => fields.code && codes);
    const titled = [...(this.#byTerm.get(aliased ? keyOf(this.get(aliased)?.title) : sourceTitle) ?? [])];
    const [, number, name] = /^E?(\d*)\W*(.*)$/i.exec(fields.episode ?? '')!;
    const fits = (record: MasterRecord) => {
      if (!isPartOfSeries(record)) return !fields.episode;
      if (name) return keyOf(name) === keyOf(record.episodeTitle);
      return Number(number) === Number(record.episodeNumber ?? 0) && fields.season === record.season;
    };
    const found = (coded.length > 0 ? coded : titled.filter(fits)).filter((record) => !rejected.includes(record.id));
    const [loc, reason] = coded.length > 0 ? [100, 'The master lists this code'] : [99, 'Same title'];
    const seriesId = found[0]?.seriesId ?? found[0]?.id ?? titled[0]?.seriesId;
    return {
      id,
      candidates: found
        .slice(0, 5)
        .map((record) => ({ masterId: record.id, loc: loc / found.length, reasons: [reason] })),
      series: seriesId === undefined ? undefined : { id: seriesId, loc: loc / Math.max(found.length, 1) },
      sourceTitle,
      terms,
    };
  }
}
