import { kindOf } from '../kinds.ts';
import { isPartOfSeries, type MasterRecord } from '../master-record.ts';
import { type Values, valuesOf } from '../reference/fields.ts';
import { byText } from '../text/fold.ts';
import { type Listing, listingOf, MODEL_NUMBER_IN_TEXT } from '../text/listing.ts';
import { WordIndex } from './word-index.ts';

export interface ListedGoods extends Listing {
  record: MasterRecord;
  values: Values;
}

const GOODS_FIELDS = ['brand', 'model', 'price', 'barcode'];
const BUDGET = 1500;

/** Whether nothing marks the record as a show. */
export function mayBeGoods(record: MasterRecord): boolean {
  if (record.kind === undefined && record.year !== undefined) return false;
  return (kindOf(record) ?? 'ad') === 'ad' && !isPartOfSeries(record);
}

const describesGoods = (values: Values): boolean => GOODS_FIELDS.some((field) => values.has(field));

const looksLikeGoods = (record: MasterRecord) =>
  mayBeGoods(record) && (MODEL_NUMBER_IN_TEXT.test(record.title) || describesGoods(valuesOf(record.attributes ?? {})));

/** The products that are not shows. Their words are indexed on first use, which a master of shows never comes to. */
export class GoodsIndex {
  readonly #allRecords: () => Iterable<MasterRecord>;
  readonly #slots = new Map<MasterRecord, number>();
  #words: WordIndex<ListedGoods> | undefined;
  #possible = 0;
  #evident = 0;

  constructor(allRecords: () => Iterable<MasterRecord>) {
    this.#allRecords = allRecords;
  }

  /** Whether the records that are not marked as shows are goods, going by a fair share of them. */
  get isInUse(): boolean {
    return this.#evident > 0.3 * this.#possible;
  }

  get size(): number {
    return this.#possible;
  }

  get words(): WordIndex<ListedGoods> {
    if (!this.#words) {
      this.#words = new WordIndex((a, b) => byText(a.record.id, b.record.id));
      for (const record of this.#allRecords()) if (mayBeGoods(record)) this.#index(record);
    }
    return this.#words;
  }

  add(record: MasterRecord): void {
    if (!mayBeGoods(record)) return;
    this.#count(record, 1);
    if (this.#words) this.#index(record);
  }

  delete(record: MasterRecord): void {
    if (!mayBeGoods(record)) return;
    this.#count(record, -1);
    const slot = this.#slots.get(record);
    if (slot !== undefined) this.words.delete(slot, this.words.itemAt(slot).words);
    this.#slots.delete(record);
  }

  near(listing: Listing, limit: number): ListedGoods[] {
    return this.words.near(listing.words, { limit, budget: BUDGET });
  }

  #count(record: MasterRecord, change: number): void {
    this.#possible += change;
    if (looksLikeGoods(record)) this.#evident += change;
  }

  #index(record: MasterRecord): void {
    const values = valuesOf({ ...record.attributes, title: record.title });
    const listed = { ...listingOf(values), record, values };
    this.#slots.set(record, this.words.add(listed, listed.words));
  }
}
