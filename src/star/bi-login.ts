import { randomBytes } from 'node:crypto';
import pg from 'pg';
import {
  type Database,
  type Queryable,
  raw,
  SESSION_OPTIONS,
  sql,
  sqlStateOf,
  type Transaction,
} from '../platform/database/database.ts';
import { log } from '../platform/log.ts';
import { messageOf, Problem } from '../platform/problem.ts';
import type { BiLogin } from './star.dto.ts';

/** Held by whoever changes the views or the login, since each grants on behalf of the other. */
export const STAR_LOCK = 'star';

const INSUFFICIENT_PRIVILEGE = '42501';
const WRONG_LOGIN = new Set(['28P01', '28000']);
const TOO_MANY_CONNECTIONS = '53300';
const MOST_CONNECTIONS = 40;

/** Defaults that a session may change. The limits keep a forgotten query from holding up changes to a feed's tables. */
const SESSION_DEFAULTS = {
  search_path: 'star, facts',
  default_transaction_read_only: 'on',
  statement_timeout: "'10min'",
  idle_in_transaction_session_timeout: "'1min'",
  jit: 'off',
};

/** Roles belong to the whole server, which may hold several warehouses, and copies of one. */
export const ROLE_NAME = sql`select 'goldkey_bi_' || left(md5(id || current_database()), 12) as role from warehouse`;

export interface Credentials {
  role: string;
  password: string;
}

const savedCredentials = (database: Queryable) =>
  database.first<Credentials>(sql`select role, password from bi_login, (${ROLE_NAME}) named`);

/** Lets the login, if there is one, read the views as they now are. */
export async function grantViews(tx: Transaction): Promise<void> {
  const [role] = await tx.column<string>(sql`select rolname from pg_roles where rolname = (${ROLE_NAME})`);
  if (!role) return;
  await tx.run(sql`grant usage on schema star, facts to ${raw(role)}`);
  await tx.run(sql`grant select on all tables in schema star, facts to ${raw(role)}`);
}

/**
 * PostgreSQL lets every role make temporary tables and large objects, and take the advisory locks that loads wait on.
 * Only the database's owner can take back the first, and only a superuser the others; anyone else gets a warning.
 */
async function withdrawPublicRights(tx: Transaction, database: string): Promise<void> {
  await tx.run(sql`revoke temporary on database ${raw(database)} from public`);
  await tx.run(sql`revoke create on schema public from public`);
  const functions = await tx.column<string>(sql`
    select oid::regprocedure::text from pg_proc
    where pronamespace = 'pg_catalog'::regnamespace and current_setting('is_superuser')::boolean
      and proname ~ '^(pg_(try_)?advisory_|lo_(creat|create|from_bytea)$|pg_logical_emit_message$|pg_notify$)'`);
  if (functions.length === 0) return;
  await tx.run(sql`revoke execute on function ${raw(functions.join())} from public`);
  await tx.run(sql`grant execute on function ${raw(functions.join())} to pg_database_owner`);
}

async function defineRole(tx: Transaction, { role, password }: Credentials): Promise<void> {
  const { database } = await tx.one<{ database: string }>(sql`select quote_ident(current_database()) as database`);
  const isNew = !(await tx.exists(sql`select from pg_roles where rolname = ${role}`));
  const statements = [
    `${isNew ? 'create' : 'alter'} role ${role} login connection limit ${MOST_CONNECTIONS} password ${pg.escapeLiteral(password)}`,
    ...Object.entries(SESSION_DEFAULTS).map(([name, value]) => `alter role ${role} set ${name} = ${value}`),
    `grant connect on database ${database} to ${role}`,
  ];
  for (const statement of statements) await tx.run(raw(statement));
  await withdrawPublicRights(tx, database);
  await grantViews(tx);
}

/** Makes the server's role agree with the saved password, or with a new one. */
export async function establishLogin(database: Database, passwordToUse: 'saved' | 'new'): Promise<Credentials> {
  try {
    return await database.transaction(async (tx) => {
      await tx.lock(STAR_LOCK);
      await tx.run(sql`
        insert into bi_login (password) values (${randomBytes(24).toString('hex')})
        on conflict (only_row) do update set password = excluded.password where ${passwordToUse === 'new'}`);
      const credentials = (await savedCredentials(tx))!;
      await defineRole(tx, credentials);
      return credentials;
    });
  } catch (error) {
    if (sqlStateOf(error) !== INSUFFICIENT_PRIVILEGE) throw error;
    const message = `The login for BI tools and saved reports cannot be set up (${messageOf(error)}). The user in DATABASE_URL must own the database and have CREATEROLE: ask its administrator for ALTER ROLE … CREATEROLE.`;
    throw new Problem('conflict', 'cannot-create-login', message);
  }
}

export function describeLogin({ url }: Database, { role, password }: Credentials): BiLogin {
  const { host, port, database } = new pg.Client(url);
  const isSocket = host.startsWith('/');
  const place = isSocket ? encodeURIComponent(host) : host.includes(':') && !host.startsWith('[') ? `[${host}]` : host;
  const sslMode = URL.parse(url)?.searchParams.get('sslmode');
  const address = `postgresql://${role}:${password}@${place}:${port}/${encodeURIComponent(database!)}`;
  return {
    host,
    port,
    database: database!,
    user: role,
    password,
    url: sslMode ? `${address}?sslmode=${sslMode}` : address,
  };
}

async function connect({ url }: Database, { role, password }: Credentials): Promise<pg.Client> {
  const { host, port, database, ssl } = new pg.Client(url);
  const options = `${SESSION_OPTIONS} -c search_path=star,facts`;
  const client = new pg.Client({
    host,
    port,
    database,
    ssl,
    user: role,
    password,
    options,
    application_name: 'goldkey report',
  });
  client.on('error', (err) => log.debug({ err }, 'A connection of the BI login was lost'));
  await client.connect().catch((error: unknown) => {
    if (sqlStateOf(error) !== TOO_MANY_CONNECTIONS) throw error;
    const message = `The BI login has no free connection (${messageOf(error)}). Close some, or make a BI tool's pool smaller.`;
    throw new Problem('unavailable', 'no-connection', message);
  });
  return client;
}

/** A connection of the login's own. One that only took on its role could be talked into giving it up. */
export async function connectAsLogin(database: Database): Promise<pg.Client> {
  const isRefusal = (error: unknown) => WRONG_LOGIN.has(sqlStateOf(error) ?? '');
  const saved = await savedCredentials(database);
  try {
    if (saved) return await connect(database, saved);
  } catch (error) {
    // The role may be gone from the server, or its users may have changed its password.
    if (!isRefusal(error)) throw error;
  }
  return connect(database, await establishLogin(database, 'saved')).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    throw new Problem(
      'conflict',
      'login-refused',
      `PostgreSQL does not let the BI login connect: ${messageOf(error)}.`,
    );
  });
}

/** Changes the password, and ends the sessions that the old one opened. */
export async function rotateLogin(database: Database): Promise<Credentials> {
  const credentials = await establishLogin(database, 'new');
  // Any role may end its own sessions, but the service's user may have no right to, nor the login a free connection.
  const endSessions = sql`
    select pg_terminate_backend(pid) from pg_stat_activity where usename = ${credentials.role} and pid <> pg_backend_pid()`;
  await database.run(endSessions).catch(async (error: unknown) => {
    if (sqlStateOf(error) !== INSUFFICIENT_PRIVILEGE) throw error;
    const client = await connectAsLogin(database);
    await client.query(endSessions.text, endSessions.values).finally(() => client.end());
  });
  return credentials;
}
