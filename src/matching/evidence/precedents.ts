import { type Catalogue, contentsOf } from '../catalogue/catalogue.ts';
import { kindOf } from '../kinds.ts';
import { identityOf, valuesOf } from '../reference/fields.ts';
import { type Readings, readingsOf } from '../reference/readings.ts';
import { byText } from '../text/fold.ts';
import type { Precedent, Source, SourceProfile } from '../types.ts';

/** Where the master has the episodes of one of the source's seasons. */
export interface Shift {
  toSeason?: number;
  offset: number;
  rows: number;
}

/** What the source's known rows show about how it numbers one season of one series. */
export interface Numbering {
  shifts: readonly Shift[];
  /** The chance that the season is numbered as in the master, going by the series' other seasons. */
  steadiness: number;
}

const NO_SERIES = new Map<string, never>();
const UNKNOWN_NUMBERING: Numbering = { shifts: [], steadiness: 0.9 };
const OTHER_NUMBERING: Numbering = { shifts: [], steadiness: 0.4 };

/** What a source's own rows have shown. */
export type Lessons = Pick<SourceProfile, 'precedents' | 'renumbered'>;
export const NO_LESSONS: Lessons = { precedents: [] };

/** A reviewer's word counts for this many rows that the matcher is sure of. */
const CONFIRMED_WEIGHT = 8;

/** What one row, whose product is known, says about its title and its numbering. */
export function precedentOf(
  { all, sourceTitle }: Readings,
  masterId: string,
  catalogue: Catalogue,
): Precedent | undefined {
  const record = catalogue.record(masterId);
  if (!record || sourceTitle === '') return undefined;
  const work = catalogue.workOf(record);
  // A film that is shown in a strand says nothing about the strand's other rows.
  if (!work.parts && kindOf(record) !== 'series' && all[0]?.episode) return undefined;

  const listed = contentsOf(work).episodeOf(record);
  const reading = all.find(({ episode }) => episode?.number !== undefined);
  if (!reading || listed?.number === undefined) return { sourceTitle, seriesId: work.id, rows: 1 };
  const [season, offset] = [reading.season?.number, listed.number - reading.episode!.number!];
  return { sourceTitle, seriesId: work.id, season, toSeason: listed.season, offset, rows: 1 };
}

/** Adds up precedents that say the same, in a fixed order. */
export function mergePrecedents(precedents: Iterable<Precedent>): Precedent[] {
  const keyOf = (each: Precedent) =>
    JSON.stringify([each.sourceTitle, each.seriesId, each.season, each.toSeason, each.offset]);
  return [...Map.groupBy(precedents, keyOf)]
    .sort(([a], [b]) => byText(a, b))
    .map(([, alike]) => ({ ...alike[0]!, rows: alike.reduce((sum, { rows }) => sum + rows, 0) }));
}

const byTitle = (precedents: readonly Precedent[]) => Map.groupBy(precedents, ({ sourceTitle }) => sourceTitle);

/** What reviewers and the source's sure rows have shown, arranged for looking up. */
export class Precedents {
  readonly #aliases: Map<string, string>;
  readonly #confirmedRows = new Map<string, string[]>();
  readonly #confirmed: Map<string, Precedent[]>;
  readonly #sure: Map<string, Precedent[]>;
  readonly #renumbered: ReadonlySet<string>;

  constructor({ aliases = [], confirmed = [] }: Source, lessons: Lessons, catalogue: Catalogue) {
    const usable = aliases.filter(({ sourceTitle, seriesId }) => sourceTitle !== '' && catalogue.work(seriesId));
    this.#aliases = new Map(usable.map(({ sourceTitle, seriesId }) => [sourceTitle, seriesId]));
    const precedents = confirmed.flatMap(({ fields, masterId }) => {
      const values = valuesOf(fields);
      this.#confirmedRows.getOrInsert(identityOf(values), []).push(masterId);
      return precedentOf(readingsOf(values), masterId, catalogue) ?? [];
    });
    this.#confirmed = byTitle(mergePrecedents(precedents));
    this.#sure = byTitle(lessons.precedents);
    this.#renumbered = new Set(lessons.renumbered);
  }

  get #isEmpty(): boolean {
    return this.#sure.size + this.#confirmed.size + this.#renumbered.size === 0;
  }

  get hasAliases(): boolean {
    return this.#aliases.size > 0;
  }

  aliasOf(sourceTitle: string): string | undefined {
    return this.#aliases.get(sourceTitle);
  }

  confirmedAs(values: ReadonlyMap<string, string>): readonly string[] {
    return this.#confirmedRows.size === 0 ? [] : (this.#confirmedRows.get(identityOf(values)) ?? []);
  }

  /** The series that a title has meant, with the sign of each. A title of many series, like `Movie`, means none. */
  seriesOf(sourceTitle: string): ReadonlyMap<string, 'precedent.confirmed' | 'precedent.usual'> {
    if (this.#isEmpty) return NO_SERIES;
    const series = new Map<string, 'precedent.confirmed' | 'precedent.usual'>();
    for (const id of mainSeriesOf(this.#sure.get(sourceTitle), 2)) series.set(id, 'precedent.usual');
    for (const id of mainSeriesOf(this.#confirmed.get(sourceTitle), 1)) series.set(id, 'precedent.confirmed');
    return series;
  }

  numberingOf(sourceTitle: string, seriesId: string, season: number | undefined): Numbering {
    if (this.#isEmpty) return UNKNOWN_NUMBERING;
    const [confirmed, sure] = [this.#confirmed.get(sourceTitle), this.#sure.get(sourceTitle)];
    const unknown = this.#renumbered.has(sourceTitle) ? OTHER_NUMBERING : UNKNOWN_NUMBERING;
    if (!confirmed && !sure) return unknown;
    const weighted = (confirmed ?? []).map((each) => ({ ...each, rows: CONFIRMED_WEIGHT * each.rows }));
    const shifts: Shift[] = [];
    let [steadyRows, otherRows] = [0, 0];
    for (const precedent of [...weighted, ...(sure ?? [])]) {
      const { toSeason, offset, rows } = precedent;
      if (offset === undefined || precedent.seriesId !== seriesId) continue;
      if (precedent.season === season) {
        const known = shifts.find((shift) => shift.toSeason === toSeason && shift.offset === offset);
        if (known) known.rows += rows;
        else shifts.push({ toSeason, offset, rows });
      } else {
        otherRows += rows;
        if (offset % 100 === 0 && (precedent.season ?? toSeason) === toSeason) steadyRows += rows;
      }
    }
    // Seasons are numbered one by one, so however many rows the others have, they decide only half.
    const seen = otherRows / (2 * otherRows + 2);
    return { shifts, steadiness: (1 - seen) * unknown.steadiness + (seen * steadyRows) / (otherRows || 1) };
  }
}

function mainSeriesOf(precedents: readonly Precedent[] | undefined, leastRows: number): string[] {
  if (!precedents) return [];
  const rowsOf = (some: readonly Precedent[]) => some.reduce((sum, { rows }) => sum + rows, 0);
  const least = Math.max(leastRows, 0.3 * rowsOf(precedents));
  return [...Map.groupBy(precedents, ({ seriesId }) => seriesId)]
    .filter(([, some]) => rowsOf(some) >= least)
    .map(([id]) => id);
}
