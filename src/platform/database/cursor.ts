import { randomUUID } from 'node:crypto';
import { raw, sql, type Sql, type Transaction } from './database.ts';

/** The rows of a query, some at a time. The transaction may run other statements between chunks. */
export async function* chunksOf<Row>(tx: Transaction, query: Sql, size = 5000): AsyncGenerator<Row[]> {
  const cursor = raw(`"${randomUUID()}"`);
  // Every row will be read, so the planner should not favour a quick first one.
  await tx.run(sql`set local cursor_tuple_fraction = 1`);
  await tx.run(sql`declare ${cursor} no scroll cursor for ${query}`);
  for (;;) {
    const rows = await tx.rows<Row>(sql`fetch ${raw(String(size))} from ${cursor}`);
    if (rows.length > 0) yield rows;
    if (rows.length < size) break;
  }
  await tx.run(sql`close ${cursor}`);
}
