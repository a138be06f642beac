import pg from 'pg';
import type { Database } from '../platform/database/database.ts';
import { Problem } from '../platform/problem.ts';
import { connectAsLogin } from '../star/bi-login.ts';
import type { ReportDefinition } from './reports.dto.ts';
import type { Bounds } from './window.ts';

const ROWS_AT_A_TIME = 2000;
const QUERY_CANCELED = '57014';
/** A lost connection, a restart or a deadlock says nothing about the query, which may be tried again. */
const PASSING_TROUBLE = /^(080|57P|40|53300)/;
const DECLARE = 'declare report no scroll cursor for ';

/** Values stay as PostgreSQL prints them, so no digit is lost. */
const AS_TEXT = { getTypeParser: () => (text: string) => text };

export type TextRow = (string | null)[];

/**
 * A saved query, run as the BI login. As the body of a cursor, sent as a prepared statement, it can only be a single
 * SELECT. The timeout is set afresh for each statement, and a statement cannot disarm its own.
 */
export class ReportQuery implements AsyncDisposable {
  fields: pg.FieldDef[] = [];
  rowCount = 0;
  private readonly client: pg.Client;
  private readonly definition: ReportDefinition;
  private readonly deadline: number;

  private constructor(client: pg.Client, definition: ReportDefinition) {
    this.client = client;
    this.definition = definition;
    this.deadline = performance.now() + definition.timeLimitSeconds * 1000;
  }

  /** Plans the query without running it, and throws a `Problem` if it cannot give a file. */
  static async open(database: Database, definition: ReportDefinition, bounds?: Bounds): Promise<ReportQuery> {
    const query = new ReportQuery(await connectAsLogin(database), definition);
    await using cleanup = new AsyncDisposableStack();
    cleanup.use(query);
    await query.declare(bounds);
    cleanup.move();
    return query;
  }

  async *rows(): AsyncGenerator<TextRow> {
    for (;;) {
      const { rows } = await this.send(`fetch ${ROWS_AT_A_TIME} from report`);
      this.rowCount += rows.length;
      yield* rows;
      if (rows.length < ROWS_AT_A_TIME) return;
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.client.end();
  }

  private async declare(bounds: Bounds | undefined): Promise<void> {
    await this.client.query('begin read only; set local cursor_tuple_fraction = 1');
    await this.client.query(
      `select set_config('goldkey.from_day', $1, true), set_config('goldkey.to_day', $2, true),
        set_config('goldkey.from_time', $3, true), set_config('goldkey.to_time', $4, true)`,
      [bounds?.fromDay ?? '', bounds?.toDay ?? '', bounds?.fromTime ?? '', bounds?.toTime ?? ''],
    );
    await this.send(DECLARE + this.definition.query);
    this.fields = (await this.send('fetch 0 from report')).fields;
    const names = this.fields.map(({ name }) => name);
    const repeated = names.find((name, position) => names.indexOf(name) < position);
    if (repeated !== undefined) throw badQuery(`The query has two columns called "${repeated}". Rename one with AS.`);
    if (names.length === 0) throw badQuery('The query has no columns.');
  }

  private async send(text: string): Promise<pg.QueryArrayResult<TextRow>> {
    const millisecondsLeft = Math.ceil(this.deadline - performance.now());
    if (millisecondsLeft <= 0) throw this.tooSlow();
    try {
      await this.client.query(`set local statement_timeout = ${millisecondsLeft}`);
      const statement = { text, rowMode: 'array' as const, queryMode: 'extended', types: AS_TEXT };
      return await this.client.query<TextRow>(statement);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || PASSING_TROUBLE.test(error.code ?? '')) throw error;
      throw error.code === QUERY_CANCELED ? this.tooSlow() : badQuery(explain(error, text));
    }
  }

  private tooSlow(): Problem {
    const message = `The query was stopped at its time limit of ${this.definition.timeLimitSeconds} s. Narrow it, or raise timeLimitSeconds.`;
    return new Problem('invalid', 'time-limit', message);
  }
}

const badQuery = (message: string) => new Problem('invalid', 'bad-query', message);

function explain({ message, hint, position }: pg.DatabaseError, statement: string): string {
  // PostgreSQL counts characters from 1, and JavaScript's strings count UTF-16 units.
  const line =
    position &&
    [...statement]
      .slice(0, Number(position) - 1)
      .join('')
      .split('\n').length;
  const advice = hint ?? 'A report is one SELECT over the views in the schemas star and facts.';
  return `The query fails${line ? ` on line ${line}` : ''}: ${message}. ${advice}`;
}
