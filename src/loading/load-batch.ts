import { checkDuplicate } from '../batches/duplicates.ts';
import { overlapFlags, sameFileFlags, unusualFigures } from '../batches/flags.ts';
import { type Terms, windowOf } from '../batches/terms.ts';
import type { DayRule } from '../calendar/reporting-day.ts';
import type { Feed } from '../feeds/layout.ts';
import type { FactChunk } from '../feeds/mapping/facts.ts';
import { readFacts } from '../feeds/mapping/read-facts.ts';
import { sql, type Transaction } from '../platform/database/database.ts';
import { applyChange } from '../visibility/apply-change.ts';
import { checkOverlap, foldIn, lockVisibility } from '../visibility/refold.ts';
import { momentAt } from '../visibility/stored-slices.ts';
import { checkControlTotals } from './control-totals.ts';
import { Fingerprint } from './fingerprint.ts';
import { insertLastRound } from './inferred-rows.ts';
import type { NewSlice } from './slicer.ts';
import { storeSlices } from './store-slices.ts';
import { writeRows } from './write-rows.ts';

export interface Load {
  batchId: number;
  /** With the definition that reads this batch. */
  feed: Feed;
  path: string;
  filename: string | null;
  terms: Terms;
  onProgress(share: number): void;
}

const rowsIn = (slices: NewSlice[]) => slices.reduce((rows, { facts }) => rows + facts, 0);

/** Loads a batch and makes it visible, or throws the `Problem` that refuses it. */
export async function loadBatch(tx: Transaction, load: Load): Promise<void> {
  const { batchId, feed, terms } = load;
  await tx.lock('calendar', 'shared');
  const dayRule = await tx.one<DayRule>(
    sql`select time_zone as "timeZone", day_start_hour as "dayStartHour" from warehouse`,
  );
  const { slicer, filtered, bad } = await writeRows(tx, feed, batchId, dayRule, chunksOf(load, dayRule));
  const { slices } = slicer;
  const fileRows = rowsIn(slices) + filtered + bad;
  checkControlTotals(terms, fileRows, slicer.totalsOf(slices));
  const span = await storeSlices(tx, feed, batchId, slicer, windowOf(terms, feed.definition, dayRule));
  await insertLastRound(tx, feed, batchId);

  await lockVisibility(tx, feed);
  const fingerprint = slices.reduce((all, slice) => all.addAll(slice.fingerprint), new Fingerprint());
  await tx.run(sql`
    update batch set overlap = ${feed.definition.overlap ?? 'reject'}, counted_rows = 0,
      starts_at = ${span ? momentAt(span.from) : null}, ends_at = ${span ? momentAt(span.to) : null},
      (first_day, last_day) = (select min(first_day), max(last_day) from slice where batch_id = ${batchId}),
      fingerprint = ${slices.length > 0 ? String(fingerprint) : null},
      file_rows = ${fileRows}, filtered_rows = ${filtered}, bad_rows = ${bad}
    where id = ${batchId}`);
  await checkDuplicate(tx, feed, batchId, 'rows');
  const change = await foldIn(tx, feed, batchId);
  checkOverlap(change, batchId);

  const shown = change.shown.filter((slice) => slice.batchId === batchId).map(({ sliceNo }) => slices[sliceNo - 1]!);
  const figures = { rows: rowsIn(shown), totals: slicer.totalsOf(shown) };
  const flags = [
    ...overlapFlags(change, batchId),
    ...(await sameFileFlags(tx, batchId)),
    ...(await unusualFigures(tx, feed.id, batchId, figures)),
  ];
  await tx.run(sql`
    update batch set status = 'loaded', loaded_at = statement_timestamp(), progress = null, reason = null,
      loaded_rows = ${figures.rows}, skipped_rows = ${rowsIn(slices) - figures.rows}, totals = ${figures.totals},
      flags = flags || ${JSON.stringify(flags)}
    where id = ${batchId}`);
  await applyChange(tx, feed, change, batchId);
}

async function* chunksOf(load: Load, { timeZone }: DayRule): AsyncGenerator<FactChunk> {
  const delivery = { fileName: load.filename ?? undefined, period: load.terms.period, reportingZone: timeZone };
  for await (const chunk of readFacts(load.path, load.feed.definition, delivery)) {
    yield chunk;
    load.onProgress(chunk.progress);
  }
}
