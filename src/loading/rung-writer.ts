import { spansDays } from '../feeds/definition.ts';
import { coreAttributes, type Feed } from '../feeds/layout.ts';
import type { FactRow } from '../feeds/mapping/fact-row.ts';
import { loadedRungs, rungTable } from '../feeds/rung-columns.ts';
import type { CopyQueue, CopyTarget } from './copy-queue.ts';
import { type MeasureState, stateFor } from './measure-states.ts';
import { PairIndex } from './pair-index.ts';
import type { NewSlice } from './slicer.ts';
import { attributePositions, Trie } from './trie.ts';

const QUARTER_HOUR_MS = 900_000;
/** Bounds on what is held, which is then written out. A rung may so hold several rows for one key. */
const MOST_STATES = 2_000_000;
const MOST_CELLS = 100_000;
/** A file in time order has finished with a period when it starts the next. So many rows are then worth sending. */
const WORTH_SENDING = 20_000;

/** All of a rung's key but the product. */
interface Cell {
  number: number;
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
  private readonly states: MeasureState[];
  private readonly mostGroups: number;
  private cells = new Trie<Cell>();
  private cellCount = 0;
  private readonly groups = new PairIndex();
  private groupProducts: number[] = [];
  private groupCells: Cell[] = [];
  private groupFacts: number[] = [];
  private readonly keyOf: (product: number) => bigint;

  /** `keyOf` gives the key of a product by the number that `add` is given for it. */
  constructor(
    queue: CopyQueue,
    feed: Feed,
    batchId: number,
    rung: 'core' | 'quarter_hour',
    keyOf: (product: number) => bigint,
  ) {
    const columns = loadedRungs(feed).get(rung)!;
    this.target = queue.into(
      rungTable(rung, feed),
      columns.map(([name]) => name),
    );
    this.batchId = batchId;
    this.keyOf = keyOf;
    this.byQuarterHour = rung === 'quarter_hour';
    this.spansDays = spansDays(feed.definition.time.grain);
    this.positions = attributePositions(feed, coreAttributes(feed.layout));
    this.states = feed.layout.measures.map((measure) => stateFor(measure, feed, batchId));
    this.mostGroups = MOST_STATES / (this.states.length + 1);
  }

  add(row: FactRow, product: number, slice: NewSlice): void {
    const { size } = this.groups;
    const isFull = size >= this.mostGroups || this.cellCount >= MOST_CELLS;
    if (isFull || (slice.facts === 1 && size >= WORTH_SENDING)) this.flush();
    const cell = this.cellOf(row, slice);
    const group = this.groups.numberOf(product, cell.number);
    if (group < this.groupFacts.length) this.groupFacts[group]!++;
    else {
      this.groupProducts.push(product);
      this.groupCells.push(cell);
      this.groupFacts.push(1);
    }
    for (const state of this.states) state.add(group, row);
  }

  flush(): void {
    for (let group = 0; group < this.groups.size; group++) this.write(group);
    this.target.flush();
    this.groups.clear();
    for (const state of this.states) state.clear();
    this.cells = new Trie();
    this.cellCount = 0;
    this.groupProducts = [];
    this.groupCells = [];
    this.groupFacts = [];
  }

  private cellOf(row: FactRow, slice: NewSlice): Cell {
    const quarterHour = this.byQuarterHour ? Math.floor(row.time / QUARTER_HOUR_MS) | 0 : 0;
    let node = this.cells.child(slice.sliceNo);
    if (this.byQuarterHour) node = node.child(quarterHour);
    node = node.descend(row.attributes, this.positions);
    return (node.value ??= {
      number: this.cellCount++,
      slice,
      quarterHour,
      attributes: this.positions.map((position) => row.attributes[position] ?? null),
    });
  }

  private write(group: number): void {
    const { slice, quarterHour, attributes } = this.groupCells[group]!;
    const out = this.target.row();
    out.key(this.keyOf(this.groupProducts[group]!));
    out.int(this.batchId);
    out.int(slice.sliceNo);
    if (this.byQuarterHour) out.moment(quarterHour * QUARTER_HOUR_MS);
    else out.date(slice.firstDay);
    if (this.spansDays) out.date(slice.lastDay);
    out.long(this.groupFacts[group]!);
    for (const value of attributes) out.text(value);
    for (const state of this.states) state.write(group, out);
  }
}
