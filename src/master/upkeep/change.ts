import { isDeepStrictEqual } from 'node:util';
import { isPartOfSeries } from '../../matching/master-record.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';
import { Problem } from '../../platform/problem.ts';
import { type GoldState, resolveLiveId } from '../resolve-id.ts';
import { type Author, saveDrafts } from '../writing/revise-master.ts';
import { checkLinks, withFields } from './apply-fields.ts';
import { readDraft, readLiveParts, readPartsRetiredWith, type StoredDraft } from './read-drafts.ts';
import type { GoldEdit } from './upkeep.dto.ts';

// Each of these reads what it changes, so the transaction must hold the master's lock.

const conflict = (code: string, message: string) => new Problem('conflict', code, message);

async function readInState(tx: Transaction, id: string, state: GoldState): Promise<StoredDraft> {
  const draft = await readDraft(tx, id);
  if (draft.state !== state) throw conflict(`not-${state}`, `The product "${id}" is ${draft.state}, not ${state}.`);
  return draft;
}

/** An id that was merged edits its survivor. A made-up series that is edited becomes a listed one. */
export async function editGold(tx: Transaction, author: Author, id: string, edit: GoldEdit): Promise<void> {
  const stored = await readDraft(tx, (await resolveLiveId(tx, id)).masterId);
  if ((edit.revision ?? stored.revision) !== stored.revision) {
    throw conflict('changed', `The product "${stored.record.id}" has changed since it was read. Read it again.`);
  }
  const { record, edited } = withFields(stored, edit);
  if (isDeepStrictEqual(record, stored.record)) return;
  await checkLinks(tx, record, stored.record);
  // The new title may be a namesake's, so the parts now name their series by its id.
  const parts = record.title === stored.record.title ? [] : await readLiveParts(tx, stored.key);
  const renamed = parts.map((part) =>
    withFields(part, {
      title: part.record.title === stored.record.title ? record.title : undefined,
      seriesId: part.record.seriesId ?? record.id,
    }),
  );
  await saveDrafts(tx, author, [{ ...stored, record, edited, madeUp: false }, ...renamed]);
}

/** The duplicate keeps its own values, so that undoing the merge loses nothing. */
export async function mergeGold(tx: Transaction, author: Author, id: string, intoId: string): Promise<void> {
  const duplicate = await readInState(tx, id, 'live');
  const survivor = await readDraft(tx, (await resolveLiveId(tx, intoId)).masterId);
  if (survivor.key === duplicate.key)
    throw conflict('same-product', `"${id}" and "${intoId}" are one product already.`);
  if (isPartOfSeries(survivor.record) && (await readLiveParts(tx, duplicate.key)).length > 0) {
    throw conflict('not-a-series', `"${id}" has episodes, so it can only be merged into another series.`);
  }
  await saveDrafts(tx, author, [{ ...duplicate, state: 'merged', mergedInto: survivor.key }]);
}

export async function unmergeGold(tx: Transaction, author: Author, id: string): Promise<void> {
  await saveDrafts(tx, author, [{ ...(await readInState(tx, id, 'merged')), state: 'live', mergedInto: null }]);
}

/** A series takes its episodes with it. */
export async function retireGold(tx: Transaction, author: Author, id: string): Promise<void> {
  const product = await readInState(tx, id, 'live');
  const leaving = [product, ...(await readLiveParts(tx, product.key))];
  await saveDrafts(
    tx,
    author,
    leaving.map((draft) => ({ ...draft, state: 'retired' })),
  );
}

export async function restoreGold(tx: Transaction, author: Author, id: string): Promise<void> {
  const product = await readInState(tx, id, 'retired');
  const [retiredSeries] = await tx.column<string>(sql`
    select master_id from product where key = surviving_key(${product.seriesKey}) and key <> ${product.key} and state = 'retired'`);
  if (retiredSeries) throw conflict('retired', `Its series "${retiredSeries}" is retired. Restore that first.`);
  const returning = [product, ...(await readPartsRetiredWith(tx, product.key))];
  await saveDrafts(
    tx,
    author,
    returning.map((draft) => ({ ...draft, state: 'live' })),
  );
}
