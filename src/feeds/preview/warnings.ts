import { fieldsOf } from '../../keys/natural-key.ts';
import { quoted } from '../../reading/problems.ts';
import { describePlace, placeIn, type Table } from '../../reading/table.ts';
import { weekdayOf } from '../../reading/values/days.ts';
import { decimalText } from '../../reading/values/decimal.ts';
import { parseDuration } from '../../reading/values/duration.ts';
import type { FeedDefinition } from '../definition.ts';
import type { FactRow } from './fact-rows.ts';

const REMEMBERED = 200_000;
const MOST_HINT_WARNINGS = 10;
/** Runtimes and prices of one product vary by about this much. */
const TOLERANCE = 0.15;
const SUNDAY = 7;

const productLabel = ({ product }: FactRow) => quoted(Object.values(fieldsOf(product.naturalKey)).join(' / '));

function amountOf(text: string): number {
  const duration = parseDuration(text, { unit: 'minutes', shortDuration: 'h:mm' }, '');
  return Number(duration ? decimalText(duration) : text);
}

function differ(name: string, one: string, other: string): boolean {
  if (one.toLowerCase() === other.toLowerCase()) return false;
  const [a, b] = [amountOf(one), amountOf(other)];
  // Sources write 0 for a runtime or price that they do not know.
  if (a === 0 || b === 0) return false;
  return /year|number/.test(name) || !(Math.abs(a - b) <= TOLERANCE * Math.max(a, b));
}

/** Looks out for rows that can be loaded, but suggest that the definition is not what its author means. */
export class Warnings {
  readonly #definition: FeedDefinition;
  readonly #firstHints = new Map<bigint, Record<string, string>>();
  readonly #doubleProducts = new Map<bigint, string>();
  readonly #grains = new Set<string>();
  readonly #filledMeasures = new Set<number>();
  #repeat: string | undefined;
  #firstRow: FactRow | undefined;

  constructor(definition: FeedDefinition) {
    this.#definition = definition;
  }

  see(row: FactRow, hints: Record<string, string>, table: Table): void {
    this.#firstRow ??= row;
    for (const [position, value] of row.measures.entries()) if (value) this.#filledMeasures.add(position);
    if (this.#definition.hints) this.#compareHints(row, hints);
    if (this.#definition.time.grain !== 'event' && this.#definition.product) this.#lookForRepeat(row, table);
  }

  *list(): Generator<string> {
    const { time, measures } = this.#definition;
    if (!this.#firstRow) return yield 'The file has no rows to load.';
    for (const [position, name] of Object.keys(measures).entries()) {
      if (!this.#filledMeasures.has(position)) yield `The measure ${name} is empty in every row.`;
    }
    if (time.grain === 'week' && !time.marks && weekdayOf(this.#firstRow.time) === SUNDAY) {
      yield 'The weeks start on Sundays. If the date is the last day of its week, set time.marks to "end".';
    }
    if (this.#repeat) yield this.#repeat;
    yield* this.#doubleProducts.values().take(MOST_HINT_WARNINGS);
    const more = this.#doubleProducts.size - MOST_HINT_WARNINGS;
    if (more > 0) yield `The hints of ${more} more keys suggest two products.`;
  }

  #compareHints(row: FactRow, hints: Record<string, string>): void {
    const { key } = row.product;
    const first = this.#firstHints.get(key) ?? hints;
    if (this.#firstHints.size < REMEMBERED) this.#firstHints.set(key, { ...hints, ...first });
    if (this.#doubleProducts.has(key)) return;
    const name = Object.keys(hints).find(
      (hint) => Object.hasOwn(first, hint) && differ(hint, first[hint]!, hints[hint]!),
    );
    if (name === undefined) return;
    const values = `${name} ${quoted(first[name]!)} and ${quoted(hints[name]!)}`;
    const advice = 'If they are two products, add a field that tells them apart to product.';
    this.#doubleProducts.set(key, `${productLabel(row)} comes with ${values}. ${advice}`);
  }

  #lookForRepeat(row: FactRow, table: Table): void {
    if (this.#repeat || this.#grains.size >= REMEMBERED) return;
    const known = this.#grains.size;
    if (this.#grains.add([row.product.key, row.time, row.last, ...row.attributes].join('\u001F')).size > known) return;
    const place = describePlace(placeIn(table, row.line));
    const advice = 'Such rows are combined. If a column tells them apart, map it or filter by it.';
    this.#repeat = `${place} repeats ${productLabel(row)} with the same period and attributes. ${advice}`;
  }
}
