import { sql, type Transaction } from '../platform/database/database.ts';

/** Holds off any other change of model until the transaction ends, and gives the version in use. */
export async function lockModel(tx: Transaction): Promise<number> {
  await tx.lock('model');
  return (await tx.one<{ version: number }>(sql`select version from model_use order by id desc limit 1`)).version;
}

/** Puts a model to use, and has cleanup match every row with it. The caller holds `lockModel`. */
export async function useModel(tx: Transaction, version: number, actor: string): Promise<void> {
  await tx.run(sql`insert into model_use (version, actor) values (${version}, ${actor})`);
  await tx.run(sql`insert into cleanup_note (kind) values ('model')`);
}
