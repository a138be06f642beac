import { type CopyStreamQuery, from as copyFrom } from 'pg-copy-streams';
import type { Transaction } from '../platform/database/database.ts';

const HEADER = Buffer.from('PGCOPY\n\xFF\r\n\0\0\0\0\0\0\0\0\0', 'latin1');
const TRAILER = Buffer.from([0xff, 0xff]);

/** A binary COPY that is under way. */
export class CopyStatement {
  readonly text: string;
  private readonly stream: CopyStreamQuery;
  private readonly outcome = Promise.withResolvers<void>();

  constructor(tx: Transaction, text: string) {
    this.text = text;
    this.stream = tx.client.query(copyFrom(text));
    // `pipeline` would never end after an error: the stream can only be destroyed while it reports one.
    this.stream.on('finish', this.outcome.resolve).on('error', (error) => {
      this.stream.destroy();
      this.outcome.reject(error);
    });
    // A failure is reported by whichever wait comes next.
    this.outcome.promise.catch(() => {});
    this.stream.write(HEADER);
  }

  /** Resolves when the socket can take more. */
  write(rows: Buffer): Promise<void> {
    const taken = new Promise<void>((resolve) => this.stream.write(rows, (error) => error ?? resolve()));
    return Promise.race([this.outcome.promise, taken]);
  }

  end(): Promise<void> {
    this.stream.end(TRAILER);
    return this.outcome.promise;
  }
}
