import { isTimed } from '../feeds/definition.ts';
import type { Feed, MeasureColumn } from '../feeds/layout.ts';
import type { FactRow } from '../feeds/mapping/fact-row.ts';
import { DAY_MS } from '../reading/values/days.ts';
import { addDecimals, type Decimal, multiplyDecimals, ONE } from '../reading/values/decimal.ts';
import { microseconds } from '../visibility/span.ts';
import type { CopyBuffer } from './copy-buffer.ts';
import { prefetch } from './prefetch.ts';
import { grown, Sums } from './sums.ts';

/** What a rung keeps of one measure, for each of many groups. It writes the columns that `measureState` lists. */
export interface MeasureState {
  /** Says that these groups are about to be used. */
  prefetch(groups: Int32Array): void;
  /** Adds each row to its group. */
  add(groups: Int32Array, rows: FactRow[]): void;
  write(group: number, out: CopyBuffer): void;
  clear(): void;
}

type ValueOf = (row: FactRow) => Decimal | null;

/** Reads a measure from a row. One that the definition no longer maps is null. */
export function measureOf({ definition }: Feed, name: string): ValueOf {
  const index = Object.keys(definition.measures).indexOf(name);
  return index < 0 ? () => null : (row) => row.measures[index] as Decimal | null;
}

/** Counts the facts in each group. */
export function factCounts(): MeasureState {
  let counts = new Float64Array(0);
  return {
    prefetch: (groups) => prefetch(counts, groups, 1),
    add(groups) {
      for (let at = 0; at < groups.length; at++) {
        const group = groups[at]!;
        if (group >= counts.length) counts = grown(counts, group);
        counts[group]!++;
      }
    },
    write: (group, out) => out.long(counts[group]!),
    clear: () => counts.fill(0),
  };
}

function summed(valueOf: ValueOf): MeasureState {
  const sums = new Sums();
  return {
    prefetch: (groups) => sums.prefetch(groups),
    add(groups, rows) {
      for (let at = 0; at < rows.length; at++) {
        const value = valueOf(rows[at]!);
        if (value) sums.add(groups[at]!, value);
      }
    },
    write(group, out) {
      out.numeric(sums.get(group));
      out.long(sums.countOf(group));
    },
    clear: () => sums.clear(),
  };
}

function averaged(valueOf: ValueOf, weightOf: ValueOf): MeasureState {
  const all = [new Sums(), new Sums(), new Sums()] as const;
  const [values, weighted, weights] = all;
  return {
    prefetch: (groups) => all.forEach((sums) => sums.prefetch(groups)),
    add(groups, rows) {
      for (const [at, row] of rows.entries()) {
        const [group, value, weight] = [groups[at]!, valueOf(row), weightOf(row)];
        if (value) values.add(group, value);
        if (!value || !weight) continue;
        weighted.add(group, weight === ONE ? value : multiplyDecimals(value, weight));
        weights.add(group, weight);
      }
    },
    write(group, out) {
      out.numeric(weighted.get(group));
      out.long(values.countOf(group));
      out.numeric(weights.get(group));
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
  valueOf: ValueOf,
  beats: (value: Decimal, time: number, held: Pick) => boolean,
  writePick: (pick: Pick, out: CopyBuffer) => void,
): MeasureState {
  const picks = new Map<number, Pick>();
  return {
    prefetch() {},
    add(groups, rows) {
      for (const [at, row] of rows.entries()) {
        const value = valueOf(row);
        if (!value) continue;
        const held = picks.get(groups[at]!);
        const count = (held?.count ?? 0) + 1;
        if (held && !beats(value, row.time, held)) held.count = count;
        else picks.set(groups[at]!, { value, time: row.time, line: row.line, count });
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

export function stateFor({ name, aggregate, weight }: MeasureColumn, feed: Feed, batchId: number): MeasureState {
  const valueOf = measureOf(feed, name);
  const writeValue = ({ value }: Pick, out: CopyBuffer) => out.numeric(value);
  switch (aggregate) {
    case 'sum':
    case 'none':
      return summed(valueOf);
    case 'avg':
      return averaged(valueOf, weight === undefined ? () => ONE : measureOf(feed, weight));
    case 'max':
      return picked(valueOf, (value, _, held) => exceeds(value, held.value), writeValue);
    case 'min':
      return picked(valueOf, (value, _, held) => exceeds(held.value, value), writeValue);
    case 'last': {
      const unit = isTimed(feed.definition.time.grain) ? 1 : DAY_MS;
      return picked(
        valueOf,
        (_, time, held) => time >= held.time,
        ({ value, time, line }, out) =>
          out.numerics([{ units: microseconds(time * unit), scale: 6 }, whole(batchId), whole(line), value]),
      );
    }
  }
}
