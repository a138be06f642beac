import type { Sql, Transaction } from '../platform/database/database.ts';
import { CopyBuffer } from './copy-buffer.ts';
import { CopyStatement } from './copy-statement.ts';

/** Rows are sent in pieces of about this size, between which tables can take turns. */
const PIECE_BYTES = 2 ** 20;
const MOST_QUEUED_BYTES = 48 * 2 ** 20;

/** Sends rows to the server in the background, so that it stores one part of a file while the next is read. */
export class CopyQueue {
  private readonly tx: Transaction;
  private readonly pieces: { size: number; stored: Promise<void> }[] = [];
  /** Buffers that have been sent. Fresh memory for each piece would keep the garbage collector busy. */
  private readonly spares: CopyBuffer[] = [];
  private queuedBytes = 0;
  private steps = 0;
  private last = Promise.resolve();
  /** It stays open for the next piece, since the server would be idle between two statements. */
  private copy: CopyStatement | undefined;

  constructor(tx: Transaction) {
    this.tx = tx;
  }

  /** Whether the server has taken all that was sent. */
  get isIdle(): boolean {
    return this.steps === 0;
  }

  into(table: Sql, columns: string[]): CopyTarget {
    const statement = `copy ${table.text} (${columns.join(', ')}) from stdin (format binary)`;
    return new CopyTarget(columns.length, (rows) => this.send(statement, rows));
  }

  /** Runs statements in the background too, after all that has been sent. */
  follow(work: () => Promise<void>): void {
    this.enqueue(() => this.endCopy().then(work));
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
    this.enqueue(() => this.endCopy());
    return this.last;
  }

  /** Gives an empty buffer in exchange. */
  private send(statement: string, rows: CopyBuffer): CopyBuffer {
    this.enqueue(async () => {
      if (this.copy?.text !== statement) await this.endCopy();
      this.copy ??= new CopyStatement(this.tx, statement);
      await this.copy.write(rows.written);
      // The socket may still hold a short piece.
      if (rows.length < PIECE_BYTES) return;
      rows.length = 0;
      this.spares.push(rows);
    });
    this.pieces.push({ size: rows.length, stored: this.last });
    this.queuedBytes += rows.length;
    return this.spares.pop() ?? new CopyBuffer();
  }

  private enqueue(step: () => Promise<void>): void {
    this.steps++;
    this.last = this.last.then(step).finally(() => this.steps--);
    // A failure is reported by whichever wait comes next.
    this.last.catch(() => {});
  }

  private async endCopy(): Promise<void> {
    await this.copy?.end();
    this.copy = undefined;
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
