import { Injectable } from '@nestjs/common';
import type { Feed } from '../feeds/layout.ts';
import { Database, sql, type Transaction } from '../platform/database/database.ts';
import type { Upload } from '../platform/http/upload.ts';
import { Jobs } from '../platform/jobs/jobs.ts';
import { Problem } from '../platform/problem.ts';
import { Scratch } from '../platform/storage/scratch.ts';
import { Storage } from '../platform/storage/storage.ts';
import type { Batch } from './batch.dto.ts';
import { checkDuplicate, lockRegistry } from './duplicates.ts';
import { storedFileOf } from './find-batch.ts';
import { refuseBatch } from './refuse-batch.ts';
import { isRefused } from './status.ts';
import type { Terms } from './terms.ts';

export interface Delivery {
  upload: Upload;
  senderId: string | undefined;
  terms: Terms;
  actor: string;
}

/** Keeps delivered files, logs each as a batch and queues it for loading. */
@Injectable()
export class Registry {
  /** The end of each feed's last registration in this process. */
  private readonly lastInLine = new Map<number, Promise<unknown>>();

  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly scratch: Scratch,
    private readonly storage: Storage,
  ) {}

  /** Gives the number of the batch, which may have been rejected. Its file and its row are then on disk. */
  async register(feed: Feed, { upload, senderId, terms, actor }: Delivery): Promise<number> {
    await using file = await this.scratch.receive(upload.content, upload.declaredSize);
    const storedFile = await this.storage.keep(file.path, 'raw');
    const { id, needsFile } = await this.inTurn(feed, async (tx) => {
      const replayed = senderId === undefined ? undefined : await findReplayed(tx, feed, senderId, file.signature);
      if (replayed !== undefined) return { id: replayed, needsFile: false };
      const { id } = await tx.one<{ id: number }>(sql`
        insert into batch (
          feed_id, feed_version, status, filename, size, signature, stored_file, sender_id, terms, registered_by)
        select id, version, 'registered', ${upload.filename}, ${file.size}, ${file.signature}, ${storedFile},
          ${senderId}, ${terms}, ${actor}
        from feed where id = ${feed.id} for share
        returning id`);
      if (senderId !== undefined && !(await admits(tx, feed, id, 'id'))) return { id, needsFile: true };
      if (await admits(tx, feed, id, 'bytes')) return { id, needsFile: true };
      // The other batch has the same bytes.
      await tx.run(sql`update batch set stored_file = null where id = ${id}`);
      return { id, needsFile: false };
    });
    if (needsFile) this.jobs.wake('load', feed.id);
    else await this.storage.remove(storedFile);
    return id;
  }

  /** Delivers a batch's kept file again, to any feed. */
  async copy(batch: Batch, feed: Feed, actor: string): Promise<number> {
    const content = await this.storage.read(await storedFileOf(this.database, batch.id));
    const { terms } = await this.database.one<{ terms: Terms }>(sql`select terms from batch where id = ${batch.id}`);
    const upload = { content, filename: batch.filename ?? undefined, declaredSize: batch.size };
    // The other feed may measure other things.
    return this.register(feed, {
      upload,
      senderId: batch.senderId ?? undefined,
      terms: { ...terms, totals: {} },
      actor,
    });
  }

  /** Queues a failed or rejected batch again, to be read by the feed as it is now. `terms` replace those it had. */
  async retry(id: number, feed: Feed, terms: Terms): Promise<void> {
    await this.inTurn(feed, async (tx) => {
      const { status } = await tx.one<Pick<Batch, 'status'>>(sql`select status from batch where id = ${id}`);
      if (!isRefused(status)) {
        throw new Problem('conflict', 'wrong-status', `Batch ${id} is ${status}, not failed or rejected.`, {
          batch: id,
        });
      }
      await storedFileOf(tx, id);
      await tx.run(sql`
        update batch set status = 'registered', reason = null, problem = null, attempts = 0, terms = terms || ${terms},
          feed_version = (select version from feed where id = ${feed.id} for share)
        where id = ${id}`);
      if (await admits(tx, feed, id, 'id')) await admits(tx, feed, id, 'bytes');
    });
    this.jobs.wake('load', feed.id);
  }

  /** Runs under the feed's lock. A burst queues here, where it does not take up the connections that reads need. */
  private inTurn<T>(feed: Feed, work: (tx: Transaction) => Promise<T>): Promise<T> {
    const run = () => this.database.transaction((tx) => lockRegistry(tx, feed).then(() => work(tx)));
    const done = (this.lastInLine.get(feed.id) ?? Promise.resolve()).then(run, run);
    this.lastInLine.set(feed.id, done);
    return done;
  }
}

async function findReplayed(tx: Transaction, feed: Feed, senderId: string, signature: string) {
  const [id] = await tx.column<number>(sql`
    select id from batch
    where feed_id = ${feed.id} and sender_id = ${senderId} and signature = ${signature}
      and status not in ('rejected', 'failed', 'withdrawn')`);
  return id;
}

/** Rejects the batch if it is a duplicate. */
async function admits(tx: Transaction, feed: Feed, batchId: number, likeness: 'id' | 'bytes'): Promise<boolean> {
  try {
    await checkDuplicate(tx, feed, batchId, likeness);
    return true;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    await refuseBatch(tx, batchId, error);
    return false;
  }
}
