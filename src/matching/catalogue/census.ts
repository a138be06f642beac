import type { Sign } from '../evidence/signs.ts';
import { kindOf } from '../kinds.ts';
import { isPartOfSeries, type MasterRecord } from '../master-record.ts';
import { isEpisode } from './contents.ts';

function lengthOf({ attributes }: MasterRecord): Sign {
  const minutes = Number(attributes?.runtime);
  if (!(minutes > 0)) return 'length.unknown';
  if (minutes < 70) return minutes < 50 ? 'length.short' : 'length.hour';
  return minutes < 80 ? 'length.shortFeature' : minutes < 95 ? 'length.feature' : 'length.long';
}

/**
 * What tells a well-known work from an obscure one. Few sources report shorts, or works that the master has no runtime
 * for, and a work that has travelled has a second title. How much each matters is a habit that a source's rows reveal.
 */
export const traitsOf = (record: MasterRecord): Sign[] => [
  lengthOf(record),
  (record.originalTitle ?? record.title) !== record.title || record.aliases?.length ? 'titles.several' : 'titles.one',
];

const addTo = <Key>(counts: Map<Key, number>, key: Key, change: number) =>
  counts.set(key, (counts.get(key) ?? 0) + change);

/** Counts of what the master holds. */
export class Census {
  readonly #worksByYear = new Map<number, number>();
  readonly #worksByTrait = new Map<string, number>();
  #works = 0;
  #series = 0;
  #datedWorks = 0;
  #episodes = 0;
  #seasons = 0;

  get records(): number {
    return this.#works + this.#episodes + this.#seasons;
  }

  get listsEpisodes(): boolean {
    return this.#episodes > 0;
  }

  get listsSeasons(): boolean {
    return this.#seasons > 0;
  }

  /** The share of works that are from this year, drawn towards one in thirty while few have a year. */
  shareOfYear(year: number): number {
    return ((this.#worksByYear.get(year) ?? 0) + 10) / (this.#datedWorks + 300);
  }

  /** The share of works that are series, drawn towards a half while there are few. */
  get shareOfSeries(): number {
    return (this.#series + 10) / (this.#works + 20);
  }

  sharesOfTraits(): Record<string, number> {
    return Object.fromEntries(this.#worksByTrait.entries().map(([sign, count]) => [sign, count / (this.#works || 1)]));
  }

  count(record: MasterRecord, change: 1 | -1): void {
    if (isPartOfSeries(record)) {
      if (isEpisode(record)) this.#episodes += change;
      else this.#seasons += change;
      return;
    }
    this.#works += change;
    if (kindOf(record) === 'series') this.#series += change;
    for (const trait of traitsOf(record)) addTo(this.#worksByTrait, trait, change);
    if (record.year === undefined) return;
    this.#datedWorks += change;
    addTo(this.#worksByYear, record.year, change);
  }
}
