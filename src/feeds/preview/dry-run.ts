import { fieldsOf } from '../../keys/natural-key.ts';
import { Problem } from '../../platform/problem.ts';
import { instantText } from '../../reading/cell.ts';
import { type BadRow, describeBadRow } from '../../reading/table.ts';
import { dayText } from '../../reading/values/days.ts';
import { addDecimals, type Decimal, decimalText, ZERO } from '../../reading/values/decimal.ts';
import { type FeedDefinition, isTimed } from '../definition.ts';
import type { Delivery, SourceProduct } from '../mapping/facts.ts';
import { readFacts } from '../mapping/read-facts.ts';
import { type FactRow, factRows, hintsReader } from './fact-rows.ts';
import { Warnings } from './warnings.ts';

const SHOWN_ROWS = 20;
const SHOWN_ERRORS = 20;
const SHOWN_PRODUCTS = 50;
const COUNTED_PRODUCTS = 200_000;
/** Reading on after so many bad rows would tell nothing new. */
const MOST_EXTRA_BAD_ROWS = 10_000;

/** Exact numbers are text here, which any thread and any JSON parser leaves alone. */
export interface ParsedRow {
  line: number;
  product: Record<string, string>;
  first: string;
  last: string;
  attributes: Record<string, string | null>;
  measures: Record<string, string | null>;
}

export interface SeenProduct {
  key: string;
  fields: Record<string, string>;
  hints: Record<string, string>;
  rows: number;
}

export interface ReadingError {
  code: string;
  message: string;
  line?: number | undefined;
  column?: string | undefined;
}

export interface DryRun {
  /** Whether a load would accept the file, overlap with other batches aside. */
  loadable: boolean;
  /** False if reading stopped early, so that the counts are of a part of the file. */
  complete: boolean;
  rows: number;
  filteredRows: number;
  badRows: number;
  totals: Record<string, string>;
  first: string | null;
  last: string | null;
  preview: ParsedRow[];
  errors: ReadingError[];
  warnings: string[];
  /** Counted up to 200,000. */
  distinctProducts: number;
  /** Those with the most rows. */
  products: SeenProduct[];
}

const named = <Value>(section: object | undefined, values: Value[]) =>
  Object.fromEntries(Object.keys(section ?? {}).map((name, position) => [name, values[position]!]));

const errorOf = (bad: BadRow): ReadingError => ({
  code: 'bad-row',
  message: describeBadRow(bad),
  line: bad.line,
  column: bad.column,
});

class Summary {
  readonly #definition: FeedDefinition;
  readonly #products = new Map<bigint, { product: SourceProduct; rows: number }>();
  readonly #preview: FactRow[] = [];
  #sums: Decimal[];
  #rows = 0;
  #first = Infinity;
  #last = -Infinity;

  constructor(definition: FeedDefinition) {
    this.#definition = definition;
    this.#sums = Object.keys(definition.measures).map(() => ZERO);
  }

  add(row: FactRow): void {
    if (this.#rows++ < SHOWN_ROWS) this.#preview.push(row);
    this.#first = Math.min(this.#first, row.time);
    this.#last = Math.max(this.#last, row.last);
    this.#sums = this.#sums.map((sum, position) => addDecimals(sum, row.measures[position] ?? ZERO));
    const { product } = row;
    const seen = this.#products.get(product.key);
    if (seen) seen.rows++;
    else if (product.naturalKey && this.#products.size < COUNTED_PRODUCTS)
      this.#products.set(product.key, { product, rows: 1 });
  }

  result() {
    const { time, measures, attributes } = this.#definition;
    const timeText = isTimed(time.grain) ? instantText : dayText;
    const commonest = [...this.#products.values()].sort((one, other) => other.rows - one.rows).slice(0, SHOWN_PRODUCTS);
    return {
      rows: this.#rows,
      totals: named(measures, this.#sums.map(decimalText)),
      first: this.#rows > 0 ? timeText(this.#first) : null,
      last: this.#rows > 0 ? timeText(this.#last) : null,
      preview: this.#preview.map((row) => ({
        line: row.line,
        product: fieldsOf(row.product.naturalKey),
        first: timeText(row.time),
        last: timeText(row.last),
        attributes: named(attributes, row.attributes),
        measures: named(
          measures,
          row.measures.map((value) => value && decimalText(value)),
        ),
      })),
      distinctProducts: this.#products.size,
      products: commonest.map(({ product: { key, naturalKey, hints }, rows }) => ({
        key: String(key),
        fields: fieldsOf(naturalKey),
        hints,
        rows,
      })),
    };
  }
}

/** Reads a whole file as a load would, and stores nothing. A fault in the file is reported, not thrown. */
export async function dryRun(path: string, definition: FeedDefinition, delivery: Delivery = {}): Promise<DryRun> {
  const { allowBadRows = 0 } = definition;
  const summary = new Summary(definition);
  const warnings = new Warnings(definition);
  const errors: ReadingError[] = [];
  const counts = { filteredRows: 0, badRows: 0 };
  let complete = true;
  try {
    for await (const chunk of readFacts(path, definition, delivery)) {
      const { table, filtered, bad } = chunk;
      const readHints = hintsReader(definition, { table, fileName: delivery.fileName });
      for (const [at, fact] of factRows(chunk).entries()) {
        summary.add(fact);
        warnings.see(fact, readHints(chunk.rows[at]!), table);
      }
      errors.push(...bad.slice(0, SHOWN_ERRORS - errors.length).map(errorOf));
      counts.filteredRows += filtered;
      counts.badRows += bad.length;
      complete = counts.badRows <= allowBadRows + MOST_EXTRA_BAD_ROWS;
      if (!complete) break;
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    errors.unshift({ ...error.details, code: error.code, message: error.message });
    complete = false;
  }
  const loadable = complete && counts.badRows <= allowBadRows;
  return { loadable, complete, ...counts, ...summary.result(), errors, warnings: complete ? [...warnings.list()] : [] };
}
