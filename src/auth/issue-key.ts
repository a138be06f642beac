import { hash, randomBytes } from 'node:crypto';
import { type Database, type Queryable, sql } from '../platform/database/database.ts';
import { Problem } from '../platform/problem.ts';
import type { IssuedKey, NewKey } from './keys.dto.ts';

/** Keys are long and random, so a fast hash protects them as well as a slow one would. */
export const hashOfSecret = (secret: string): string => hash('sha256', secret);

export const newSecret = (prefix: string): string => `${prefix}_${randomBytes(24).toString('hex')}`;

export async function issueKey(database: Queryable, { name, role, feeds, expiresAt }: NewKey): Promise<IssuedKey> {
  if (feeds && (role !== 'loader' || feeds.length === 0)) {
    throw new Problem('invalid', 'invalid', 'feeds is for a loader’s key, and names at least one feed.');
  }
  const key = newSecret('gk');
  const stored = await database.one<Omit<IssuedKey, 'key'>>(sql`
    insert into api_key (name, role, feeds, hash, expires_at)
    values (${name}, ${role}, ${feeds}, ${hashOfSecret(key)}, ${expiresAt})
    returning id, name, role, feeds, created_at as "createdAt", expires_at as "expiresAt", revoked_at as "revokedAt"`);
  return { ...stored, key };
}

/** Makes the first admin key of a new database, once however many processes start together. */
export async function issueFirstKey(database: Database): Promise<string | undefined> {
  return database.transaction(async (tx) => {
    await tx.lock('first-key');
    if (await tx.exists(sql`select from api_key where role = 'admin'`)) return undefined;
    return (await issueKey(tx, { name: 'admin', role: 'admin' })).key;
  });
}

export function replaceAdminKey(database: Database): Promise<string> {
  return database.transaction(async (tx) => {
    await tx.run(
      sql`update api_key set revoked_at = now() where name = 'admin' and role = 'admin' and revoked_at is null`,
    );
    await tx.run(
      sql`insert into audit_entry (actor, role, action) values ('command line', 'admin', 'reset-admin-key')`,
    );
    return (await issueKey(tx, { name: 'admin', role: 'admin' })).key;
  });
}
