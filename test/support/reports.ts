import pg from 'pg';
import { readParquet } from './parquet.ts';
import type { Api } from './service.ts';

/** Runs statements in one session of the BI login, and gives the rows of the last. */
export async function queryAs(url: string, ...statements: string[]): Promise<any[]> {
  const client = new pg.Client({ connectionString: url, types: { getTypeParser: () => String } }).on('error', () => {});
  await client.connect();
  try {
    return (await Array.fromAsync(statements, (statement) => client.query(statement))).at(-1)!.rows;
  } finally {
    await client.end();
  }
}

export async function fileOf(api: Api, report: string, run: number | string = 'latest'): Promise<Buffer> {
  const headers = { authorization: `Bearer ${api.key}` };
  const response = await fetch(`${api.url}/v1/reports/${report}/runs/${run}/file`, { headers });
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
}

/** Runs a saved report whose format is Parquet. */
export async function rowsOfRun(api: Api, report: string, asOf?: string): Promise<any[]> {
  const { id } = await api.post(`/v1/reports/${report}/runs?wait=true`, { asOf });
  return readParquet(await fileOf(api, report, id));
}
