import { fieldsOf, goldKeyOf, masterNaturalKey } from '../../keys/natural-key.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import type { ResolvedId } from '../resolve-id.ts';
import { newDraft } from '../writing/drafts.ts';
import { type Author, lockMaster, saveDrafts } from '../writing/revise-master.ts';
import { checkLinks, readCells, withFields } from './apply-fields.ts';
import { fieldsFromSource } from './fields-from-source.ts';
import type { GoldFields } from './upkeep.dto.ts';

export type NewFields = Pick<GoldFields, keyof GoldFields> & { masterId?: string };

const isTaken = (tx: Transaction, id: string) =>
  tx.exists(sql`
    select from product where key = ${goldKeyOf(id)} and natural_key = ${masterNaturalKey(id)} and state <> 'withdrawn'`);

async function nextFreeId(tx: Transaction): Promise<string> {
  const { id } = await tx.one<{ id: string }>(sql`select 'GK' || nextval('master_id_number') as id`);
  return (await isTaken(tx, id)) ? nextFreeId(tx) : id;
}

export async function createGold(tx: Transaction, author: Author, fields: NewFields): Promise<ResolvedId> {
  await lockMaster(tx);
  const blank = readCells([['id', fields.masterId ?? (await nextFreeId(tx))]]);
  if (await isTaken(tx, blank.id)) {
    throw new Problem('conflict', 'id-taken', `The master already has a product "${blank.id}".`);
  }
  const draft = withFields(newDraft(blank), { ...fields, title: fields.title ?? '' });
  await checkLinks(tx, draft.record);
  await saveDrafts(tx, author, [draft]);
  return { key: String(goldKeyOf(blank.id)), masterId: blank.id, state: 'live' };
}

/**
 * Makes a gold row from a source row's raw values, in its series if that is accepted; `given` fields win.
 * The source row is left as it is. The master's lock is taken, and `recordAs` is set to `author`.
 */
export async function createGoldFromSource(
  tx: Transaction,
  author: Author,
  productKey: string,
  given: NewFields = {},
): Promise<ResolvedId> {
  await lockMaster(tx);
  const source = await tx.first<{
    naturalKey: string;
    authority: string;
    series: { id: string; title: string } | null;
  }>(sql`
    select natural_key as "naturalKey", authority, (
      select jsonb_build_object('id', master_id, 'title', title) from product series
      where key = source.series_key and state = 'live' and kind = 'series'
        and source.series_loc >= (select accept_threshold from warehouse)) as series
    from product source where key = ${productKey} and status not in ('gold', 'none')`);
  if (!source) throw notFound(`source row with the key ${productKey}`);
  const derived = fieldsFromSource(source.authority, fieldsOf(source.naturalKey), source.series);
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  return createGold(tx, author, { ...derived, ...Object.fromEntries(stated) });
}
