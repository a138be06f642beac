import { Catalogue } from './catalogue/catalogue.ts';
import { type Context, inquire } from './evidence/inquiry.ts';
import { Precedents } from './evidence/precedents.ts';
import { adaptedWeights } from './learning/habits.ts';
import { estimateProfile } from './learning/profile.ts';
import { examplesOf, refit } from './learning/refit.ts';
import type { MasterRecord } from './master-record.ts';
import { type Model, type Refit, shippedModel, weightsOf } from './model.ts';
import { codeOfReference } from './reference/codes.ts';
import { type Values, valuesOf } from './reference/fields.ts';
import { type Readings, readingsOf } from './reference/readings.ts';
import { search } from './search.ts';
import { termsOfMatch } from './terms.ts';
import type {
  Candidate,
  Decision,
  Fields,
  Match,
  Reference,
  SearchHit,
  SearchOptions,
  Source,
  SourceProfile,
} from './types.ts';
import { type Verdict, verdictOf } from './verdict.ts';

/** The series title as the source writes it, normalised: what the review queue groups by and an alias is keyed by. */
export const sourceTitleOf = (fields: Fields): string => readingsOf(valuesOf(fields)).sourceTitle;

/** An index of the master, and a model to judge candidates with. */
export class Matcher {
  model: Model;
  readonly #catalogue = new Catalogue();

  constructor(records: Iterable<MasterRecord> = [], model = shippedModel) {
    this.model = model;
    for (const record of records) this.upsert(record);
  }

  get size(): number {
    return this.#catalogue.census.records;
  }

  get(id: string): MasterRecord | undefined {
    return this.#catalogue.record(id);
  }

  /** Adds a record, or replaces the one with its id. The matcher keeps the object, which must not change afterwards. */
  upsert(record: MasterRecord): void {
    this.#catalogue.upsert(record);
  }

  remove(id: string): void {
    this.#catalogue.remove(id);
  }

  /** Matches references of one source. The matches are in the references' order, and do not depend on it. */
  match(references: readonly Reference[], source: Source = {}): { matches: Match[]; profile: SourceProfile } {
    const catalogue = this.#catalogue;
    const { results, profile } = this.#judge(references, source, ({ candidates, series }, readings, values, id) => {
      const found = series && catalogue.work(series.id);
      const terms = termsOfMatch(
        codeOfReference(values),
        readings,
        found,
        catalogue.goods.isInUse ? values : undefined,
      );
      return { id, candidates, series, sourceTitle: readings.sourceTitle, terms };
    });
    return { matches: results, profile };
  }

  /** Like `match`, for a caller that keeps nothing but each reference's best candidate. */
  bestCandidates(references: readonly Reference[], source: Source = {}): (Candidate | undefined)[] {
    return this.#judge(references, source, ({ candidates }) => candidates[0]).results;
  }

  /** The profile that `match` would estimate, a row at a time. */
  *profiling(references: readonly Reference[], source: Source): Generator<void, SourceProfile> {
    const rows = references.map(({ fields }) => valuesOf(fields));
    return (yield* estimateProfile(rows, source, this.model, this.#contextFor(source))).profile;
  }

  /** A reviewer's typo-tolerant search, by title, episode name, id or code. An empty query lists a series' parts. */
  search(query: string, options: SearchOptions = {}): SearchHit[] {
    // Reading the query as a row finds "Show s2e5" and "Film 1999"; within a series, the query is the episode.
    const { seriesId } = options;
    const fields = seriesId === undefined ? { title: query } : { title: 'series', episode: query };
    const aliases = seriesId === undefined ? [] : [{ sourceTitle: 'series', seriesId }];
    const { candidates } = this.match([{ id: '', fields }], { aliases }).matches[0]!;
    const named = candidates
      .filter(({ loc }) => loc >= 80 && query.trim() !== '')
      .map(({ masterId }) => this.get(masterId)!);
    return search(query, options, this.#catalogue, named);
  }

  /**
   * Fits a new model from the current one and reviewers' decisions. The matcher keeps its model until it is set.
   * `profiles`, by authority, keep the fit from learning what a source's habits already account for.
   */
  refit(decisions: readonly Decision[], profiles: ReadonlyMap<string, SourceProfile> = new Map()): Refit {
    return refit(examplesOf(decisions, this.model, this.#catalogue, profiles), this.model);
  }

  #contextFor({ authority }: Source): Omit<Context, 'precedents'> {
    return { catalogue: this.#catalogue, weights: weightsOf(this.model), authority };
  }

  #judge<Result>(
    references: readonly Reference[],
    source: Source,
    resultOf: (verdict: Verdict, readings: Readings, values: Values, id: string) => Result,
  ): { results: Result[]; profile: SourceProfile } {
    const catalogue = this.#catalogue;
    const rows = references.map(({ fields }) => valuesOf(fields));
    const base = this.#contextFor(source);
    const { profile, findings } = source.profile
      ? { profile: source.profile }
      : runToEnd(estimateProfile(rows, source, this.model, base));
    const context = { ...base, precedents: new Precedents(source, profile, catalogue) };
    const adapted = adaptedWeights(this.model, profile.habits);
    const results = references.map(({ id, rejected = [] }, i) => {
      const values = rows[i]!;
      const { readings, outcomes } =
        (rejected.length === 0 && findings?.get(values)) || inquire(values, rejected, context);
      return resultOf(
        verdictOf(outcomes, codedOf(values, rejected, context), adapted, catalogue),
        readings,
        values,
        id,
      );
    });
    return { results, profile };
  }
}

function runToEnd<Result>(steps: Generator<void, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The products that list a row's code, and that no reviewer has ruled out. */
function codedOf(values: Values, rejected: readonly string[], { catalogue, authority }: Context): MasterRecord[] {
  if (!catalogue.listsCodes) return [];
  const originals = catalogue.coded(codeOfReference(values), authority).map((record) => catalogue.originalOf(record));
  return originals.filter((record, i) => originals.indexOf(record) === i && !rejected.includes(record.id));
}
