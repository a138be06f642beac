import { isPartOfSeries, type MasterRecord } from '../master-record.ts';
import { type Values, valuesOf } from '../reference/fields.ts';
import { byText } from '../text/fold.ts';
import { type Listing, listingOf, MODEL_NUMBER_IN_TEXT } from '../text/listing.ts';
import { bestOf } from './best.ts';
import { type Indexed, WordIndex } from './word-index.ts';

export interface ListedGoods extends Listing, Indexed {
  words: string[];
  record: MasterRecord;
  values: Values;
}

const SHOW_KINDS = new Set(['movie', 'film', 'series', 'season', 'episode', 'event']);
const GOODS_FIELDS = ['brand', 'model', 'price', 'barcode'];
const BUDGET = 1500;

/** Whether nothing marks the record as a show. */
export const mayBeGoods = (record: MasterRecord): boolean =>
  record.kind === undefined
    ? record.year === undefined && !isPartOfSeries(record)
    : !SHOW_KINDS.has(record.kind) && !isPartOfSeries(record);

export const describesGoods = (values: Values): boolean => GOODS_FIELDS.some((field) => values.has(field));

const looksLikeGoods = (record: MasterRecord) =>
  mayBeGoods(record) && (MODEL_NUMBER_IN_TEXT.test(record.title) || describesGoods(valuesOf(record.attributes ?? {})));

/** The products that are not shows. Their words are indexed on first use, which a master of shows never comes to. */
export class GoodsIndex {
  readonly #allRecords: () => Iterable<MasterRecord>;
  readonly #listed = new Map<MasterRecord, ListedGoods>();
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
      this.#words = new WordIndex();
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
    this.#words?.delete(this.#listed.get(record)!);
    this.#listed.delete(record);
  }

  near(listing: Listing, limit: number): ListedGoods[] {
    const rankOf = ({ found, words }: ListedGoods) => found / Math.sqrt(words.length + listing.words.length);
    return bestOf(this.words.gather(listing.words, BUDGET), limit, rankOf, (a, b) => byText(a.record.id, b.record.id));
  }

  #count(record: MasterRecord, change: number): void {
    this.#possible += change;
    if (looksLikeGoods(record)) this.#evident += change;
  }

  #index(record: MasterRecord): void {
    const values = valuesOf({ ...record.attributes, title: record.title });
    const listed = { ...listingOf(values), record, values, found: 0 };
    this.#listed.set(record, listed);
    this.words.add(listed);
  }
}
