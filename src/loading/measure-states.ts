import { isTimed } from '../feeds/definition.ts';
import type { Feed, MeasureColumn } from '../feeds/layout.ts';
import type { Facts, MeasureValues } from '../feeds/mapping/facts.ts';
import { DAY_MS } from '../reading/values/days.ts';
import { addDecimals, type Decimal, multiplyDecimals, ONE } from '../reading/values/decimal.ts';
import { microseconds } from '../visibility/span.ts';
import type { CopyBuffer } from './copy-buffer.ts';
import { measureOf } from './fact-columns.ts';
import type { GroupRecords } from './group-records.ts';
import { Sums } from './sums.ts';

/** What a rung keeps of one measure, for each of many groups. It writes the columns that `measureState` lists. */
export interface MeasureState {
  /** Adds each fact to its group. */
  add(groups: Int32Array, facts: Facts): void;
  write(group: number, out: CopyBuffer): void;
  /** Forgets what it holds outside the groups' records. */
  clear(): void;
}

type ValuesOf = (facts: Facts) => MeasureValues;

function summed(records: GroupRecords, valuesOf: ValuesOf): MeasureState {
  const sums = new Sums(records);
  return {
    add: (groups, facts) => sums.add(groups, valuesOf(facts)),
    write(group, out) {
      out.numeric(sums.get(group));
      out.long(sums.countOf(group));
    },
    clear: () => sums.clear(),
  };
}

function averaged(records: GroupRecords, valuesOf: ValuesOf, weightsOf: ValuesOf): MeasureState {
  const all = [new Sums(records), new Sums(records), new Sums(records)] as const;
  const [plain, weighted, weighing] = all;
  return {
    add(groups, facts) {
      const values = valuesOf(facts);
      const weights = weightsOf(facts).map((weight, row) => values[row]! && weight);
      const products = weights.map(
        (weight, row) => weight && (weight === ONE ? values[row]! : multiplyDecimals(values[row]!, weight)),
      );
      plain.add(groups, values);
      weighted.add(groups, products);
      weighing.add(groups, weights);
    },
    write(group, out) {
      out.numeric(weighted.get(group));
      out.long(plain.countOf(group));
      out.numeric(weighing.get(group));
    },
    clear: () => all.forEach((sums) => sums.clear()),
  };
}

interface Pick {
  value: Decimal;
  time: number;
  line: number;
  count: number;
}

/** Keeps the one value of each group that beats the others. */
function picked(
  valuesOf: ValuesOf,
  beats: (value: Decimal, time: number, held: Pick) => boolean,
  writePick: (pick: Pick, out: CopyBuffer) => void,
): MeasureState {
  const picks = new Map<number, Pick>();
  return {
    add(groups, facts) {
      for (const [row, value] of valuesOf(facts).entries()) {
        if (!value) continue;
        const [held, time] = [picks.get(groups[row]!), facts.times[row]!.first];
        const count = (held?.count ?? 0) + 1;
        if (held && !beats(value, time, held)) held.count = count;
        else picks.set(groups[row]!, { value, time, line: facts.lines[row]!, count });
      }
    },
    write(group, out) {
      const pick = picks.get(group);
      if (pick) writePick(pick, out);
      else out.null();
      out.long(pick?.count ?? 0);
    },
    clear: () => picks.clear(),
  };
}

const exceeds = (one: Decimal, other: Decimal) =>
  one.scale === other.scale ? one.units > other.units : addDecimals(one, { ...other, units: -other.units }).units > 0;

const whole = (units: number): Decimal => ({ units, scale: 0 });
const evenWeights: ValuesOf = ({ lines }) => lines.map(() => ONE);

export function stateFor(measure: MeasureColumn, feed: Feed, batchId: number, records: GroupRecords): MeasureState {
  const { name, aggregate, weight } = measure;
  const valuesOf = measureOf(feed, name);
  const writeValue = ({ value }: Pick, out: CopyBuffer) => out.numeric(value);
  switch (aggregate) {
    case 'sum':
    case 'none':
      return summed(records, valuesOf);
    case 'avg':
      return averaged(records, valuesOf, weight === undefined ? evenWeights : measureOf(feed, weight));
    case 'max':
      return picked(valuesOf, (value, _, held) => exceeds(value, held.value), writeValue);
    case 'min':
      return picked(valuesOf, (value, _, held) => exceeds(held.value, value), writeValue);
    case 'last': {
      const unit = isTimed(feed.definition.time.grain) ? 1 : DAY_MS;
      return picked(
        valuesOf,
        (_, time, held) => time >= held.time,
        ({ value, time, line }, out) =>
          out.numerics([{ units: microseconds(time * unit), scale: 6 }, whole(batchId), whole(line), value]),
      );
    }
  }
}
