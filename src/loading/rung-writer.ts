import { spansDays } from '../feeds/definition.ts';
import { coreAttributes, type Feed } from '../feeds/layout.ts';
import type { AttributeValues, Facts } from '../feeds/mapping/facts.ts';
import { loadedRungs, rungTable } from '../feeds/rung-columns.ts';
import { valueAt } from '../reading/dictionary.ts';
import type { CopyQueue, CopyTarget } from './copy-queue.ts';
import { attributesOf } from './fact-columns.ts';
import { GroupIndex } from './group-index.ts';
import { GroupRecords } from './group-records.ts';
import { type MeasureState, stateFor } from './measure-states.ts';
import type { NewSlice } from './slicer.ts';
import { descend, Trie } from './trie.ts';

const QUARTER_HOUR_MS = 900_000;
/** Bounds on what is held, which is then written out. A rung may so hold several rows for one key. */
const MOST_STATES = 1_500_000;
const MOST_CELLS = 100_000;
/** A file in time order has finished with a period when it starts the next. So many rows are then worth sending. */
const WORTH_SENDING = 20_000;
/** How many groups are fetched from memory together. */
const GROUPS_AT_ONCE = 256;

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
  private readonly attributesOf: (facts: Facts) => AttributeValues[];
  private readonly groups = new GroupIndex();
  private readonly records = new GroupRecords();
  private readonly factCount = this.records.addFields(1);
  private readonly measures: MeasureState[];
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
    this.attributesOf = attributesOf(
      feed,
      coreAttributes(feed.layout).map(({ name }) => name),
    );
    this.measures = feed.layout.measures.map((measure) => stateFor(measure, feed, batchId, this.records));
  }

  /** Adds some facts, which have these product keys and slices. */
  add(facts: Facts, keys: BigInt64Array, slices: NewSlice[]): void {
    const { records, factCount } = this;
    const sliceBefore = this.newestSlice;
    const groups = this.groups.groupsOf(keys, this.cellsOf(facts, slices));
    const { size } = this.groups;
    records.makeRoom(size);
    records.prefetch(groups);
    const { cells, width } = records;
    for (let row = 0; row < groups.length; row++) cells[groups[row]! * width + factCount]!++;
    for (const measure of this.measures) measure.add(groups, facts);
    const isFull = size * (1 + this.measures.length) >= MOST_STATES || this.cells.length >= MOST_CELLS;
    if (isFull || (this.newestSlice > sliceBefore && size >= WORTH_SENDING)) this.flush();
  }

  flush(): void {
    const { keys, cells, groups } = this.groups.take(Int32Array.from(this.cells, ({ slice }) => slice.sliceNo));
    for (let at = 0; at < groups.length; at++) {
      if (at % GROUPS_AT_ONCE === 0) this.records.prefetch(groups.subarray(at, at + GROUPS_AT_ONCE));
      this.write(keys, at, this.cells[cells[at]!]!, groups[at]!);
    }
    this.target.flush();
    this.records.clear(groups.length);
    for (const measure of this.measures) measure.clear();
    this.cells = [];
    this.cellNumbers = new Trie();
  }

  private cellsOf(facts: Facts, slices: NewSlice[]): Int32Array {
    const attributes = this.attributesOf(facts);
    const cells = new Int32Array(slices.length);
    for (let row = 0; row < cells.length; row++) {
      const slice = slices[row]!;
      const quarterHour = this.byQuarterHour ? Math.floor(facts.times[row]!.first / QUARTER_HOUR_MS) | 0 : 0;
      const period = this.cellNumbers.child(slice.sliceNo);
      const node = descend(this.byQuarterHour ? period.child(quarterHour) : period, attributes, row);
      cells[row] = node.value ??= this.openCell(slice, quarterHour, attributes, row);
    }
    return cells;
  }

  private openCell(slice: NewSlice, quarterHour: number, attributes: AttributeValues[], row: number): number {
    this.newestSlice = Math.max(this.newestSlice, slice.sliceNo);
    return this.cells.push({ slice, quarterHour, attributes: attributes.map((column) => valueAt(column, row)) }) - 1;
  }

  private write(keys: BigInt64Array, at: number, { slice, quarterHour, attributes }: Cell, group: number): void {
    const out = this.target.row();
    out.key(keys, at);
    out.int(this.batchId);
    out.int(slice.sliceNo);
    if (this.byQuarterHour) out.moment(quarterHour * QUARTER_HOUR_MS);
    else out.date(slice.firstDay);
    if (this.spansDays) out.date(slice.lastDay);
    out.long(this.records.cells[group * this.records.width + this.factCount]!);
    for (const value of attributes) out.text(value);
    for (const measure of this.measures) measure.write(group, out);
  }
}
