import type { Catalogue, Work } from '../catalogue/catalogue.ts';
import type { MasterRecord } from '../master-record.ts';
import { byText } from '../text/fold.ts';
import { type Clue, scoreOf, type Weights } from './signs.ts';

/**
 * One of the things that a reference may mean: a product, a part of a series that the master lacks (no `masterId`),
 * or something else altogether (no `work` either).
 */
export interface Outcome {
  masterId: string | undefined;
  /** Missing for a series that has no record of its own. */
  record: MasterRecord | undefined;
  work: Work | undefined;
  clues: readonly Clue[];
  /** By the model's own weights, before they are adapted to the source. */
  score: number;
}

/** Outcomes this far behind the best are dropped. */
const HOPELESS = 14;
const ABSENT: readonly Clue[] = [['work.absent', 1]];

const byScore = (a: Outcome, b: Outcome) =>
  b.score - a.score || byText(a.masterId ?? '', b.masterId ?? '') || byText(a.work!.id, b.work!.id);

/** Keeps the best case for each outcome of one reference. */
export class Outcomes {
  readonly #catalogue: Catalogue;
  readonly #weights: Weights;
  readonly #rejected: readonly string[];
  /** A product by its id, and an absent part by its series. */
  readonly #found = new Map<string | Work, Outcome>();
  #bestScore = -Infinity;

  constructor(catalogue: Catalogue, weights: Weights, rejected: readonly string[]) {
    this.#catalogue = catalogue;
    this.#weights = weights;
    this.#rejected = rejected;
  }

  get bestScore(): number {
    return this.#bestScore;
  }

  some(test: (outcome: Outcome) => boolean): boolean {
    return this.#found.values().some(test);
  }

  addRecord(record: MasterRecord, clues: readonly Clue[]): void {
    this.add(this.#catalogue.workOf(record), { masterId: record.id, record }, clues);
  }

  /** A version counts as its original. */
  add(work: Work, { masterId, record }: Partial<Pick<Outcome, 'masterId' | 'record'>>, clues: readonly Clue[]): void {
    const original = record && this.#catalogue.originalOf(record);
    if (original && original !== record) return this.addRecord(original, clues);
    if (masterId !== undefined && this.#rejected.includes(masterId)) return;

    const score = scoreOf(clues, this.#weights);
    const known = this.#found.get(masterId ?? work);
    if (known && (score - known.score || byText(String(known.clues), String(clues))) <= 0) return;
    this.#found.set(masterId ?? work, { masterId, record, work, clues, score });
    this.#bestScore = Math.max(this.#bestScore, score);
  }

  /** Best first, then "absent", in an order that depends on nothing but the outcomes themselves. */
  list(): Outcome[] {
    const found = [...this.#found.values()].sort(byScore);
    const firstProduct = found.find(({ record }) => record);
    const kept = found.filter((each) => each.score > this.#bestScore - HOPELESS || each === firstProduct);
    kept.push({
      masterId: undefined,
      record: undefined,
      work: undefined,
      clues: ABSENT,
      score: scoreOf(ABSENT, this.#weights),
    });
    return kept;
  }
}
