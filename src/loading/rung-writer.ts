import { spansDays } from '../feeds/definition.ts';
import { coreAttributes, type Feed } from '../feeds/layout.ts';
import type { FactRow } from '../feeds/mapping/fact-row.ts';
import { loadedRungs, rungTable } from '../feeds/rung-columns.ts';
import type { CopyQueue, CopyTarget } from './copy-queue.ts';
import { GroupIndex } from './group-index.ts';
import { factCounts, type MeasureState, stateFor } from './measure-states.ts';
import type { NewSlice } from './slicer.ts';
import { attributePositions, Trie } from './trie.ts';

const QUARTER_HOUR_MS = 900_000;
/** Bounds on what is held, which is then written out. A rung may so hold several rows for one key. */
const MOST_STATES = 1_500_000;
const MOST_CELLS = 100_000;
/** A file in time order has finished with a period when it starts the next. So many rows are then worth sending. */
const WORTH_SENDING = 20_000;
/** How many groups are fetched from memory together. */
const GROUPS_AT_ONCE = 512;

/** All of a rung's key but the product. */
interface Cell {
  slice: NewSlice;
  quarterHour: number;
  attributes: (string | null)[];
}

/** Sums the facts of a batch into the rows of a rung as they pass. */
export class RungWriter {
  private readonly target: CopyTarget;
  private readonly batchId: number;
  private readonly byQuarterHour: boolean;
  private readonly spansDays: boolean;
  private readonly positions: number[];
  private readonly groups = new GroupIndex();
  private readonly facts = factCounts();
  private readonly measures: MeasureState[];
  private readonly states: MeasureState[];
  private cells: Cell[] = [];
  private cellNumbers = new Trie<number>();
  private newestSlice = 0;

  constructor(queue: CopyQueue, feed: Feed, batchId: number, rung: 'core' | 'quarter_hour') {
    const columns = loadedRungs(feed).get(rung)!;
    this.target = queue.into(
      rungTable(rung, feed),
      columns.map(([name]) => name),
    );
    this.batchId = batchId;
    this.byQuarterHour = rung === 'quarter_hour';
    this.spansDays = spansDays(feed.definition.time.grain);
    this.positions = attributePositions(feed, coreAttributes(feed.layout));
    this.measures = feed.layout.measures.map((measure) => stateFor(measure, feed, batchId));
    this.states = [this.facts, ...this.measures];
  }

  /** Adds some rows, which have these product keys and slices. */
  add(rows: FactRow[], keys: BigInt64Array, slices: NewSlice[]): void {
    const sliceBefore = this.newestSlice;
    const cells = new Int32Array(rows.length);
    for (let at = 0; at < rows.length; at++) cells[at] = this.cellOf(rows[at]!, slices[at]!);
    const groups = this.groups.groupsOf(keys, cells);
    for (const state of this.states) {
      state.prefetch(groups);
      state.add(groups, rows);
    }
    const { size } = this.groups;
    const isFull = size * this.states.length >= MOST_STATES || this.cells.length >= MOST_CELLS;
    if (isFull || (this.newestSlice > sliceBefore && size >= WORTH_SENDING)) this.flush();
  }

  flush(): void {
    const { keys, cells, groups } = this.groups.take();
    for (let at = 0; at < groups.length; at++) {
      if (at % GROUPS_AT_ONCE === 0) {
        for (const state of this.states) state.prefetch(groups.subarray(at, at + GROUPS_AT_ONCE));
      }
      this.write(keys[at]!, this.cells[cells[at]!]!, groups[at]!);
    }
    this.target.flush();
    for (const state of this.states) state.clear();
    this.cells = [];
    this.cellNumbers = new Trie();
  }

  private cellOf(row: FactRow, slice: NewSlice): number {
    const quarterHour = this.byQuarterHour ? Math.floor(row.time / QUARTER_HOUR_MS) | 0 : 0;
    let node = this.cellNumbers.child(slice.sliceNo);
    if (this.byQuarterHour) node = node.child(quarterHour);
    node = node.descend(row.attributes, this.positions);
    return (node.value ??= this.openCell(row, slice, quarterHour));
  }

  private openCell(row: FactRow, slice: NewSlice, quarterHour: number): number {
    const attributes = this.positions.map((position) => row.attributes[position] ?? null);
    this.newestSlice = Math.max(this.newestSlice, slice.sliceNo);
    return this.cells.push({ slice, quarterHour, attributes }) - 1;
  }

  private write(key: bigint, { slice, quarterHour, attributes }: Cell, group: number): void {
    const out = this.target.row();
    out.key(key);
    out.int(this.batchId);
    out.int(slice.sliceNo);
    if (this.byQuarterHour) out.moment(quarterHour * QUARTER_HOUR_MS);
    else out.date(slice.firstDay);
    if (this.spansDays) out.date(slice.lastDay);
    this.facts.write(group, out);
    for (const value of attributes) out.text(value);
    for (const measure of this.measures) measure.write(group, out);
  }
}
