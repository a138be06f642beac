import { isTimed, spansDays } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import type { FactRow } from '../feeds/mapping/fact-row.ts';
import { loadedRungs, rungTable } from '../feeds/rung-columns.ts';
import { hashKey } from '../keys/natural-key.ts';
import type { CopyQueue, CopyTarget } from './copy-queue.ts';
import { measureOf } from './measure-states.ts';
import type { NewSlice } from './slicer.ts';
import { attributePositions } from './trie.ts';

/** Where a row came from is sent first, so that the rest of its bytes are what it says, and make its fingerprint. */
const ORIGIN = ['batch_id', 'slice_no', 'line'];

/** Writes the atomic facts of a batch. */
export class FactWriter {
  private readonly target: CopyTarget;
  private readonly batchId: number;
  private readonly isTimed: boolean;
  private readonly spansDays: boolean;
  private readonly attributes: number[];
  private readonly measures: ReturnType<typeof measureOf>[];

  constructor(queue: CopyQueue, feed: Feed, batchId: number) {
    const names = loadedRungs(feed)
      .get('facts')!
      .map(([name]) => name);
    this.target = queue.into(rungTable('facts', feed), [...new Set([...ORIGIN, ...names])]);
    this.batchId = batchId;
    this.isTimed = isTimed(feed.definition.time.grain);
    this.spansDays = spansDays(feed.definition.time.grain);
    this.attributes = attributePositions(feed, feed.layout.attributes);
    this.measures = feed.layout.measures.map(({ name }) => measureOf(feed, name));
  }

  write(row: FactRow, slice: NewSlice): void {
    const out = this.target.row();
    out.int(this.batchId);
    out.int(slice.sliceNo);
    out.long(row.line);
    const start = out.length;
    out.key(row.product.key);
    if (this.isTimed) out.moment(row.time);
    else out.date(row.time);
    if (this.spansDays) out.date(row.last);
    for (const position of this.attributes) out.text(row.attributes[position] ?? null);
    for (const valueOf of this.measures) out.numeric(valueOf(row));
    slice.fingerprint.addRow(out.view, start, out.length, row.rowId === null ? 0n : hashKey(row.rowId));
  }

  flush(): void {
    this.target.flush();
  }
}
