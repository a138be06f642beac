import { fieldsOf } from '../../keys/natural-key.ts';
import type { Coded } from '../../reading/dictionary.ts';
import { TOTAL_WORD } from '../../reading/formats/table-body.ts';
import { quoted, unreadable } from '../../reading/problems.ts';
import { describePlace, placeIn } from '../../reading/table.ts';
import { POWERS_OF_TEN } from '../../reading/values/decimal.ts';
import type { FeedDefinition } from '../definition.ts';
import type { FactChunk, SourceProduct } from './facts.ts';

const MENTIONS_TOTAL = new RegExp(TOTAL_WORD, 'i');
/** Spreadsheets put a group's name first, as in `Drama Total`. */
const ENDS_IN_TOTAL = new RegExp(String.raw`(^|\s)${TOTAL_WORD}:?$`, 'i');
/** Reports round their figures, so a total may be this far off. */
const TOLERANCE = 0.005;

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

interface LabelledRow {
  place: string;
  label: string;
  amount: number;
}

type Side = 'above' | 'below';

function refusalOf({ place, label }: LabelledRow, side: Side) {
  const found = `${place} says ${quoted(label)} and holds the sum of the rows ${side} it`;
  const advice = 'Leave such rows out with filters, or set allowSubtotals to load them.';
  return unreadable('ambiguous', `${found}, which would be counted twice. ${advice}`);
}

/** Refuses a file with a row that is labelled as a total and holds the sum of the rows next to it. */
export async function* refusingSubtotals(
  chunks: AsyncIterable<FactChunk>,
  { measures, attributes = {}, allowSubtotals }: FeedDefinition,
): AsyncGenerator<FactChunk> {
  const summed = Object.values(measures).findIndex(({ column, aggregate = 'sum' }) => column && aggregate === 'sum');
  if (allowSubtotals || summed < 0) return yield* chunks;
  const findInProducts = labelFinder(labelOfProduct);
  const findInAttributes = Object.keys(attributes).map(() => labelFinder(labelOfText));
  // The rows with an amount since the last labelled one.
  let run: { after?: LabelledRow; rows: number; sum: number } = { rows: 0, sum: 0 };

  // One row may equal its neighbour by chance, so groups of one row are believed only if all the file's are such.
  const repeats = { above: 0, below: 0 };
  let labelledRows = 0;

  function check(total: LabelledRow | undefined, side: Side): void {
    if (!total || !(Math.abs(total.amount - run.sum) < TOLERANCE * Math.abs(run.sum))) return;
    if (run.rows > 1) throw refusalOf(total, side);
    repeats[side]++;
  }

  for await (const chunk of chunks) {
    const labels = new Map<number, string>();
    findInProducts(chunk.products, labels);
    for (const [position, find] of findInAttributes.entries()) find(chunk.attributes[position]!, labels);
    const values = chunk.measures[summed]!;
    for (let row = 0; row < values.length; row++) {
      const value = values[row];
      const amount = value ? Number(value.units) / POWERS_OF_TEN[value.scale]! : 0;
      if (labels.size > 0 && labels.has(row)) {
        const total = {
          place: describePlace(placeIn(chunk.table, chunk.lines[row]!)),
          label: labels.get(row)!,
          amount,
        };
        check(run.after, 'below');
        check(total, 'above');
        run = { after: total, rows: 0, sum: 0 };
        if (amount !== 0) labelledRows++;
      } else if (amount !== 0) {
        run.rows++;
        run.sum += amount;
      }
    }
    yield chunk;
  }
  check(run.after, 'below');
  const side = (['above', 'below'] as const).find((each) => repeats[each] === labelledRows);
  if (side && labelledRows > 1) throw refusalOf(run.after!, side);
}
