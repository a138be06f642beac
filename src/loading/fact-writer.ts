import { isTimed, spansDays } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import type { Facts } from '../feeds/mapping/facts.ts';
import { loadedRungs, rungTable } from '../feeds/rung-columns.ts';
import { hashKey } from '../keys/natural-key.ts';
import { valueAt } from '../reading/dictionary.ts';
import type { CopyQueue, CopyTarget } from './copy-queue.ts';
import { attributesOf, measureOf } from './fact-columns.ts';
import type { NewSlice } from './slicer.ts';

/** Where a row came from is sent first, so that the rest of its bytes are what it says, and make its fingerprint. */
const ORIGIN = ['batch_id', 'slice_no', 'line'];

/** Writes the atomic facts of a batch. */
export class FactWriter {
  private readonly target: CopyTarget;
  private readonly batchId: number;
  private readonly isTimed: boolean;
  private readonly spansDays: boolean;
  private readonly attributesOf: ReturnType<typeof attributesOf>;
  private readonly measures: ReturnType<typeof measureOf>[];

  constructor(queue: CopyQueue, feed: Feed, batchId: number) {
    const names = loadedRungs(feed)
      .get('facts')!
      .map(([name]) => name);
    this.target = queue.into(rungTable('facts', feed), [...new Set([...ORIGIN, ...names])]);
    this.batchId = batchId;
    this.isTimed = isTimed(feed.definition.time.grain);
    this.spansDays = spansDays(feed.definition.time.grain);
    this.attributesOf = attributesOf(
      feed,
      feed.layout.attributes.map(({ name }) => name),
    );
    this.measures = feed.layout.measures.map(({ name }) => measureOf(feed, name));
  }

  /** Writes some facts, which have these product keys and slices. */
  write(facts: Facts, keys: BigInt64Array, slices: NewSlice[]): void {
    const { lines, times, rowIds } = facts;
    const attributes = this.attributesOf(facts);
    const measures = this.measures.map((valuesOf) => valuesOf(facts));
    for (let row = 0; row < lines.length; row++) {
      const slice = slices[row]!;
      const out = this.target.row();
      out.int(this.batchId);
      out.int(slice.sliceNo);
      out.long(lines[row]!);
      const start = out.length;
      out.key(keys, row);
      if (this.isTimed) out.moment(times[row]!.first);
      else out.date(times[row]!.first);
      if (this.spansDays) out.date(times[row]!.last);
      for (let at = 0; at < attributes.length; at++) out.text(valueAt(attributes[at]!, row));
      for (let at = 0; at < measures.length; at++) out.numeric(measures[at]![row]!);
      slice.fingerprint.addRow(out.view, start, out.length, rowIds && hashKey(rowIds[row]!));
    }
  }

  flush(): void {
    this.target.flush();
  }
}
