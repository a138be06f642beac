import { fieldsOf } from '../../keys/natural-key.ts';
import type { Coded } from '../../reading/dictionary.ts';
import { TOTAL_WORD } from '../../reading/formats/table-body.ts';
import { quoted, unreadable } from '../../reading/problems.ts';
import { describePlace, placeIn } from '../../reading/table.ts';
import { POWERS_OF_TEN } from '../../reading/values/decimal.ts';
import type { FeedDefinition } from '../definition.ts';
import type { FactChunk, SourceProduct } from './facts.ts';
import { SubtotalEvidence } from './subtotal-evidence.ts';

const MENTIONS_TOTAL = new RegExp(TOTAL_WORD, 'i');
/** Spreadsheets put a group's name first, as in `Drama Total`. */
const ENDS_IN_TOTAL = new RegExp(String.raw`(^|\s)${TOTAL_WORD}:?$`, 'i');

const labelOfText = (text: string | null) => (text !== null && ENDS_IN_TOTAL.test(text) ? text : undefined);
const labelOfProduct = ({ naturalKey }: SourceProduct) =>
  MENTIONS_TOTAL.test(naturalKey) ? Object.values(fieldsOf(naturalKey)).find(labelOfText) : undefined;

/** Notes the label of each row of a column that has one. It looks at each value once. */
function labelFinder<Value>(labelOf: (value: Value) => string | undefined) {
  let known = { values: [] as readonly Value[], count: 0, labels: new Map<number, string>() };
  return ({ codes, values }: Coded<Value>, rowLabels: Map<number, string>) => {
    if (values !== known.values) known = { values, count: 0, labels: new Map() };
    for (; known.count < values.length; known.count++) {
      const label = labelOf(values[known.count]!);
      if (label) known.labels.set(known.count, label);
    }
    if (known.labels.size === 0) return;
    for (const [row, code] of codes.entries()) if (known.labels.has(code)) rowLabels.set(row, known.labels.get(code)!);
  };
}

/** Refuses a file whose rows that are labelled as totals hold the sums of the rows next to them. */
export async function* refusingSubtotals(
  chunks: AsyncIterable<FactChunk>,
  { measures, attributes = {}, allowSubtotals }: FeedDefinition,
): AsyncGenerator<FactChunk> {
  const summed = Object.values(measures).findIndex(({ column, aggregate = 'sum' }) => column && aggregate === 'sum');
  if (allowSubtotals || summed < 0) return yield* chunks;
  const findInProducts = labelFinder(labelOfProduct);
  const findInAttributes = Object.keys(attributes).map(() => labelFinder(labelOfText));
  const evidence = new SubtotalEvidence();
  for await (const chunk of chunks) {
    const labels = new Map<number, string>();
    findInProducts(chunk.products, labels);
    for (const [position, find] of findInAttributes.entries()) find(chunk.attributes[position]!, labels);
    const values = chunk.measures[summed]!;
    for (let row = 0; row < values.length; row++) {
      const value = values[row];
      const amount = value ? Number(value.units) / POWERS_OF_TEN[value.scale]! : 0;
      const label = labels.size > 0 ? labels.get(row) : undefined;
      if (label === undefined) evidence.addRow(amount);
      else evidence.addLabelledRow({ place: placeIn(chunk.table, chunk.lines[row]!), label, amount });
    }
    yield chunk;
  }
  const subtotal = evidence.conclude();
  if (!subtotal) return;
  const { place, label, side } = subtotal;
  const found = `${describePlace(place)} says ${quoted(label)} and holds the sum of the rows ${side} it`;
  const advice = 'Leave such rows out with filters, or set allowSubtotals to load them.';
  throw unreadable('ambiguous', `${found}, which would be counted twice. ${advice}`);
}
