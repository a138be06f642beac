import { goldKeyOf } from '../keys/natural-key.ts';
import { type Queryable, sql } from '../platform/database/database.ts';

/** The work at the end of each `version_of` of the products that have facts, where that is not the id itself. */
export async function originalsOfVersions(db: Queryable): Promise<Record<string, string>> {
  const named = await db.column<string>(sql`
    select distinct record ->> 'versionOf' from product
    where record ->> 'versionOf' is not null and key in (select gold_key from published_product)`);
  const next = new Map<string, string>();
  for (let ids = named; ids.length > 0;) {
    const steps = await db.rows<{ id: string; next: string }>(sql`
      select id, case when gold.key = named.key then coalesce(record ->> 'versionOf', id) else master_id end as next
      from unnest(${ids}::text[], ${ids.map(goldKeyOf)}::bigint[]) named (id, key)
      join product gold on gold.key = surviving_key(named.key)`);
    for (const step of steps) next.set(step.id, step.next);
    ids = [...new Set(steps.map((step) => step.next))].filter((id) => !next.has(id));
  }
  const originalOf = (id: string) => {
    // An imported file can link versions in a ring. Any one of them will then do, if it is always the same.
    const path: string[] = [];
    for (; !path.includes(id); id = next.get(id) ?? id) path.push(id);
    return path.slice(path.indexOf(id)).sort()[0]!;
  };
  return Object.fromEntries(named.map((id) => [id, originalOf(id)] as const).filter(([id, work]) => id !== work));
}
