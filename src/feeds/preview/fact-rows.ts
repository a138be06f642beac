import { nfc } from '../../keys/nfc.ts';
import { cellText, detached } from '../../reading/cell.ts';
import { valueAt } from '../../reading/dictionary.ts';
import { cellReader, type Origin, type RowReader } from '../../reading/value-source.ts';
import type { Decimal } from '../../reading/values/decimal.ts';
import type { FeedDefinition } from '../definition.ts';
import type { Facts, SourceProduct } from '../mapping/facts.ts';

/** One of some `Facts`. */
export interface FactRow {
  line: number;
  product: SourceProduct;
  time: number;
  last: number;
  attributes: (string | null)[];
  measures: (Decimal | null)[];
}

export const factRows = ({ lines, products, times, attributes, measures }: Facts): FactRow[] =>
  times.map(({ first, last }, row) => ({
    line: lines[row]!,
    product: valueAt(products, row),
    time: first,
    last,
    attributes: attributes.map((column) => valueAt(column, row)),
    measures: measures.map((column) => column[row]!),
  }));

/** Reads each row's own hints, where a load keeps only those of a product's first row. */
export function hintsReader({ hints = {} }: FeedDefinition, origin: Origin): RowReader<Record<string, string>> {
  const readers = Object.entries(hints).map(([name, source]) => ({ name, read: cellReader(source, origin) }));
  return (row) => {
    const texts = readers.map(({ name, read }) => [name, detached(nfc(cellText(read(row)).trim()))] as const);
    return Object.fromEntries(texts.filter(([, text]) => text !== ''));
  };
}
