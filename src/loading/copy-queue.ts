import { from as copyFrom } from 'pg-copy-streams';
import type { Sql, Transaction } from '../platform/database/database.ts';
import { CopyBuffer } from './copy-buffer.ts';

const HEADER = Buffer.from('PGCOPY\n\xFF\r\n\0\0\0\0\0\0\0\0\0', 'latin1');
const TRAILER = Buffer.from([0xff, 0xff]);
/** Rows are sent in pieces of about this size, each as a COPY of its own, so that tables can take turns. */
const PIECE_BYTES = 2 * 2 ** 20;
const MOST_QUEUED_BYTES = 32 * 2 ** 20;

function copy(tx: Transaction, statement: string, rows: Buffer): Promise<void> {
  return new Promise((resolve, reject) => {
    const stream = tx.client.query(copyFrom(statement));
    // `pipeline` would never end after an error: the stream can only be destroyed while it reports one.
    stream.on('finish', resolve).on('error', (error) => {
      stream.destroy();
      reject(error);
    });
    for (const bytes of [HEADER, rows, TRAILER]) stream.write(bytes);
    stream.end();
  });
}

/** Sends rows to the server in the background, so that it stores one part of a file while the next is read. */
export class CopyQueue {
  private readonly tx: Transaction;
  private readonly pieces: { size: number; stored: Promise<void> }[] = [];
  /** Buffers that have been sent. Fresh memory for each piece would keep the garbage collector busy. */
  private readonly spares: CopyBuffer[] = [];
  private queuedBytes = 0;
  private last = Promise.resolve();

  constructor(tx: Transaction) {
    this.tx = tx;
  }

  into(table: Sql, columns: string[]): CopyTarget {
    const statement = `copy ${table.text} (${columns.join(', ')}) from stdin (format binary)`;
    return new CopyTarget(columns.length, (rows) => this.send(statement, rows));
  }

  /** Runs statements in the background too, after all that has been sent. */
  follow(work: () => Promise<void>): void {
    this.last = this.last.then(work);
    // A failure is reported by whichever wait comes next.
    this.last.catch(() => {});
  }

  /** Waits while the server is too far behind. */
  async keepPace(): Promise<void> {
    while (this.queuedBytes > MOST_QUEUED_BYTES) {
      const { size, stored } = this.pieces.shift()!;
      this.queuedBytes -= size;
      await stored;
    }
  }

  /** Waits until all that was sent is stored, or has failed. No other statement may run before that. */
  drain(): Promise<void> {
    return this.last;
  }

  /** Gives an empty buffer in exchange. */
  private send(statement: string, rows: CopyBuffer): CopyBuffer {
    this.follow(async () => {
      await copy(this.tx, statement, rows.written);
      rows.length = 0;
      this.spares.push(rows);
    });
    this.pieces.push({ size: rows.length, stored: this.last });
    this.queuedBytes += rows.length;
    return this.spares.pop() ?? new CopyBuffer();
  }
}

/** The rows for one table. */
export class CopyTarget {
  private buffer = new CopyBuffer();
  private readonly fields: number;
  private readonly send: (rows: CopyBuffer) => CopyBuffer;

  constructor(fields: number, send: (rows: CopyBuffer) => CopyBuffer) {
    this.fields = fields;
    this.send = send;
  }

  /** Starts a row, and gives the buffer to write its fields to. */
  row(): CopyBuffer {
    if (this.buffer.length >= PIECE_BYTES) this.flush();
    this.buffer.startRow(this.fields);
    return this.buffer;
  }

  flush(): void {
    if (this.buffer.length > 0) this.buffer = this.send(this.buffer);
  }
}
