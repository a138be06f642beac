import type { Feed } from '../feeds/layout.ts';
import type { Facts, SourceProduct } from '../feeds/mapping/facts.ts';
import { PART_SEPARATOR } from '../keys/natural-key.ts';
import { sql, type Transaction } from '../platform/database/database.ts';
import { withRoom } from '../platform/typed-arrays.ts';
import { quoted, unreadable } from '../reading/problems.ts';
import type { CopyQueue, CopyTarget } from './copy-queue.ts';

/**
 * Gives each product that a batch names its row in the dimension. They are set aside as they come and inserted
 * together in the order of their keys, so that loads which share products cannot deadlock.
 */
export class InferredRows {
  /** How many have been set aside since the last `flush`. */
  held = 0;
  private readonly target: CopyTarget;
  /** The products that codes stand for now, and the keys of those that have been set aside. */
  private products: readonly SourceProduct[] = [];
  private keys = new BigInt64Array(0);
  private isNoted = new Uint8Array(0);

  /** Call it before the load's savepoint, so that the table lasts as long as the connection. */
  static async prepare(tx: Transaction): Promise<void> {
    await tx.run(sql`
      create temporary table if not exists named_product (key bigint, line bigint, natural_key text, hints text)
      on commit delete rows`);
  }

  constructor(queue: CopyQueue) {
    this.target = queue.into(sql`named_product`, ['key', 'line', 'natural_key', 'hints']);
  }

  /** Sets aside the products that these rows are the first to name, and gives the key of each row. */
  keysOf({ products: { codes, values }, lines }: Facts): BigInt64Array {
    if (values !== this.products) this.isNoted.fill(0);
    this.products = values;
    const known = (this.keys = withRoom(this.keys, values.length));
    const isNoted = (this.isNoted = withRoom(this.isNoted, values.length));
    for (let row = 0; row < codes.length; row++) if (!isNoted[codes[row]!]) this.note(codes[row]!, lines[row]!);
    const keys = new BigInt64Array(codes.length);
    for (let row = 0; row < codes.length; row++) keys[row] = known[codes[row]!]!;
    return keys;
  }

  flush(): void {
    this.target.flush();
    this.held = 0;
  }

  private note(code: number, line: number): void {
    const { key, naturalKey, hints } = this.products[code]!;
    this.keys[code] = key;
    this.isNoted[code] = 1;
    if (naturalKey === '') return;
    this.held++;
    const out = this.target.row();
    out.key(this.keys, code);
    out.long(line);
    out.text(naturalKey);
    out.text(Object.keys(hints).length > 0 ? JSON.stringify(hints) : null);
  }
}

const lockOf = ({ definition }: Feed) => `inferred:${definition.authority.trim().normalize('NFC')}`;

/** Inserts what has been set aside so far. Two rounds are not in key order, so no other load may share the authority. */
export async function insertEarlyRound(tx: Transaction, feed: Feed, batchId: number): Promise<void> {
  if (!(await tx.tryLock(lockOf(feed)))) return;
  await insertNamed(tx, batchId);
  await tx.run(sql`truncate named_product`);
}

export async function insertLastRound(tx: Transaction, feed: Feed, batchId: number): Promise<void> {
  await tx.lock(lockOf(feed), 'shared');
  await insertNamed(tx, batchId);
}

async function insertNamed(tx: Transaction, batchId: number): Promise<void> {
  const part = (position: number) => sql`split_part(natural_key, ${PART_SEPARATOR}, ${position})`;
  // A subquery, because the planner has no statistics on the temporary table and might read all of the dimension.
  const stored = sql`(select natural_key from product where key = named.key)`;
  const { areAllIn } = await tx.one<{ areAllIn: boolean }>(sql`
    with lacking as (
      select * from (
        select distinct on (key, natural_key) * from named_product order by key, natural_key, line offset 0) named
      where ${stored} is distinct from natural_key
    ), inserted as (
      insert into product (key, natural_key, authority, hints, batch_id, gold_key, series_key, title, season, episode)
      select key, natural_key, ${part(1)}, hints::jsonb, ${batchId}::int, key, key,
        nullif(${part(2)}, ''), nullif(${part(3)}, ''), nullif(${part(4)}, '')
      from lacking order by key
      on conflict (key) do nothing
      returning 1)
    select (select count(*) from inserted) = (select count(*) from lacking) as "areAllIn"`);
  if (areAllIn) return;
  // Another load inserted one meanwhile, or its key is taken.
  const collision = await tx.first<{ named: string; stored: string }>(sql`
    select natural_key as named, ${stored} as stored from named_product named where ${stored} <> natural_key limit 1`);
  if (!collision) return;
  const [one, other] = [collision.named, collision.stored].map((key) => quoted(key.replaceAll(PART_SEPARATOR, '|')));
  throw unreadable('key-collision', `The products ${one} and ${other} have the same key. Respell one of them.`);
}
