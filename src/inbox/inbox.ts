import { createHash } from 'node:crypto';
import { constants, type FileHandle, open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Registry } from '../batches/registry.ts';
import withdrawalTask from '../batches/withdrawal.task.ts';
import { findFeed } from '../feeds/find-feed.ts';
import type { Feed } from '../feeds/layout.ts';
import { Config } from '../platform/config.ts';
import { Database, sql } from '../platform/database/database.ts';
import { log } from '../platform/log.ts';
import { Threads } from '../platform/threads/threads.ts';
import { filesIn, foldersIn, type InboxFile, stampOf } from './inbox-files.ts';

const ACTOR = 'inbox';
const LOOK_INTERVAL_MS = 1000;
/** A large inbox is looked through less often, so that looking takes a small share of the time. */
const REST_PER_LOOK = 20;
const PAUSE_AFTER_FAULT_MS = 60_000;

/**
 * Delivers the files that appear in a folder named after a feed. It never moves or changes them, so a mirror does not
 * fetch them again, and a file that turns out to have been incomplete can be taken again whole.
 */
@Injectable()
export class Inbox implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly stopping = new AbortController();
  /** When each file that is not delivered yet will have been still for long enough, by path and stamp. */
  private readyAt = new Map<string, number>();

  constructor(
    private readonly config: Config,
    private readonly database: Database,
    private readonly registry: Registry,
    private readonly threads: Threads,
  ) {}

  onApplicationBootstrap(): void {
    void this.watch();
  }

  beforeApplicationShutdown(): void {
    this.stopping.abort();
  }

  private async watch(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      const start = performance.now();
      const ready = (await this.look().catch(warn)) ?? [];
      const rest = Math.max(LOOK_INTERVAL_MS, (performance.now() - start) * REST_PER_LOOK);
      for (const [feed, file] of ready) {
        if (signal.aborted) return;
        await this.take(feed, file).catch((err: unknown) => {
          log.warn(
            { err, feed: feed.name, file: file.name },
            'A file in the inbox was not taken, and will be tried again',
          );
          this.readyAt.set(file.path + file.stamp, performance.now() + PAUSE_AFTER_FAULT_MS);
        });
      }
      await sleep(Math.min(rest, PAUSE_AFTER_FAULT_MS), undefined, { ref: false });
    }
  }

  /** Gives the files that are new or changed, and have been still for long enough. */
  private async look(): Promise<[Feed, InboxFile][]> {
    const readyAt = new Map<string, number>();
    const ready: [Feed, InboxFile][] = [];
    for (const [name, folder] of await foldersIn(this.config.inboxDir)) {
      const feed = await findFeed(this.database, name);
      if (!feed) continue;
      const taken = new Set(
        await this.database.column(sql`select name || '/' || stamp from inbox_file where feed_id = ${feed.id}`),
      );
      for (const file of (await filesIn(folder).catch(warn)) ?? []) {
        if (taken.has(`${file.name}/${file.stamp}`)) continue;
        const now = performance.now();
        const time = this.readyAt.get(file.path + file.stamp) ?? now + this.config.inboxQuietSeconds * 1000;
        readyAt.set(file.path + file.stamp, time);
        if (time <= now) ready.push([feed, file]);
      }
    }
    this.readyAt = readyAt;
    return ready;
  }

  /** A crash between the delivery and its record means a second delivery, which is refused as a duplicate. */
  private take(feed: Feed, file: InboxFile): Promise<void> {
    return this.database.transaction(async (tx) => {
      if (!(await tx.tryLock(`inbox:${feed.id}`))) return;
      const record = sql`inbox_file where feed_id = ${feed.id} and name = ${file.name}`;
      if (await tx.exists(sql`select from ${record} and stamp = ${file.stamp}`)) return;
      await using handle = await open(file.path, constants.O_RDONLY | constants.O_NOFOLLOW);
      await this.withdrawBeginning(feed, file, handle);
      const upload = { filename: file.name, content: contentOf(file, handle), declaredSize: file.size };
      await this.registry.register(feed, { upload, senderId: undefined, terms: {}, actor: ACTOR });
      await tx.run(sql`
        insert into inbox_file values (${feed.id}, ${file.name}, ${file.stamp})
        on conflict (feed_id, name) do update set stamp = excluded.stamp`);
    });
  }

  /** A file that has grown since it was taken replaces the batch that holds its beginning. */
  private async withdrawBeginning(feed: Feed, file: InboxFile, handle: FileHandle): Promise<void> {
    const earlier = await this.database.first<{ id: number; size: number; signature: string }>(sql`
      select id, size::float8, signature from batch
      where feed_id = ${feed.id} and filename = ${file.name} and registered_by = ${ACTOR}
        and status not in ('rejected', 'failed', 'withdrawn')
      order by id desc limit 1`);
    if (!earlier || earlier.size >= file.size) return;
    const hash = createHash('sha256');
    for await (const bytes of handle.createReadStream({ start: 0, end: earlier.size - 1, autoClose: false })) {
      hash.update(bytes as Buffer);
    }
    if (hash.digest('hex') !== earlier.signature) return;
    await this.threads.run(withdrawalTask, { action: 'withdraw', feed: feed.name, batchId: earlier.id, actor: ACTOR });
  }
}

function warn(err: unknown): undefined {
  log.warn({ err }, 'The inbox cannot be looked through');
}

async function* contentOf(file: InboxFile, handle: FileHandle): AsyncGenerator<Uint8Array> {
  yield* handle.createReadStream({ start: 0, autoClose: false, highWaterMark: 2 ** 20 });
  if (stampOf(await handle.stat()) !== file.stamp) throw new Error('The file changed while it was read.');
}
