import type { DayRule } from '../calendar/reporting-day.ts';
import type { Feed } from '../feeds/layout.ts';
import type { FactChunk } from '../feeds/mapping/facts.ts';
import { sql, type Transaction } from '../platform/database/database.ts';
import { unreadable } from '../reading/problems.ts';
import { type BadRow, describeBadRow } from '../reading/table.ts';
import { CopyQueue, type CopyTarget } from './copy-queue.ts';
import { FactWriter } from './fact-writer.ts';
import { InferredRows, insertEarlyRound } from './inferred-rows.ts';
import { recordRowIds } from './row-ids.ts';
import { RungWriter } from './rung-writer.ts';
import { Slicer } from './slicer.ts';

/**
 * Most products are named early in a long file, when the server has time to insert them. That holds up other loads of
 * their authority until the commit, so the end must be a few seconds away at most.
 */
const EARLY_ROUND = { leastProducts: 2000, leastRowsRead: 50_000, mostRowsLeft: 2_500_000 };

const isEndInSight = (rows: number, progress: number) =>
  rows >= EARLY_ROUND.leastRowsRead && rows / progress - rows <= EARLY_ROUND.mostRowsLeft;

/** What a pass over a file found. */
export interface Written {
  slicer: Slicer;
  filtered: number;
  bad: number;
}

/** Writes a batch's facts, rungs, bad rows and named products in one pass over its file. */
export async function writeRows(
  tx: Transaction,
  feed: Feed,
  batchId: number,
  dayRule: DayRule,
  chunks: AsyncIterable<FactChunk>,
): Promise<Written> {
  const { quarterHours, allowBadRows = 0 } = feed.definition;
  const queue = new CopyQueue(tx);
  const slicer = new Slicer(feed, dayRule);
  const facts = new FactWriter(queue, feed, batchId);
  const products = new InferredRows(queue);
  const rungNames = quarterHours ? (['core', 'quarter_hour'] as const) : (['core'] as const);
  const rungs = rungNames.map((rung) => new RungWriter(queue, feed, batchId, rung));
  const badRows = queue.into(sql`bad_row`, ['batch_id', 'line', 'sheet', 'column_name', 'value', 'expected']);
  const written: Written = { slicer, filtered: 0, bad: 0 };

  function writeFacts(chunk: FactChunk, shadows: (number[] | undefined)[] | undefined): void {
    const keys = products.keysOf(chunk);
    const slices = slicer.add(chunk, shadows);
    facts.write(chunk, keys, slices);
    for (const rung of rungs) rung.add(chunk, keys, slices);
  }

  let rowsRead = 0;
  try {
    for await (const chunk of chunks) {
      written.filtered += chunk.filtered;
      for (const bad of chunk.bad) {
        if (++written.bad > allowBadRows) throw tooManyBadRows(bad, allowBadRows);
        writeBadRow(badRows, batchId, bad);
      }
      await (chunk.rowIds ? queue.drain() : queue.keepPace());
      writeFacts(chunk, chunk.rowIds && (await recordRowIds(tx, feed, batchId, chunk.rowIds)));
      rowsRead += chunk.rows.length;
      if (!queue.isIdle || products.held < EARLY_ROUND.leastProducts || !isEndInSight(rowsRead, chunk.progress))
        continue;
      products.flush();
      queue.follow(() => insertEarlyRound(tx, feed, batchId));
    }
    for (const writer of [facts, badRows, products, ...rungs]) writer.flush();
  } finally {
    await queue.drain();
  }
  return written;
}

function writeBadRow(target: CopyTarget, batchId: number, { line, sheet, column, value, expected }: BadRow): void {
  const out = target.row();
  out.int(batchId);
  out.long(line);
  for (const text of [sheet, column, value, expected]) out.text(text?.replaceAll('\0', '') ?? null);
}

function tooManyBadRows(bad: BadRow, allowed: number) {
  const past = allowed > 0 ? ` That is one more bad row than the ${allowed} that the feed allows.` : '';
  return unreadable('bad-row', describeBadRow(bad) + past, { ...bad });
}
