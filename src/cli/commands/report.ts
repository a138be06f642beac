import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import type { Answer } from '../../analytics/answer.dto.ts';
import type { Explanation } from '../../analytics/explain.dto.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client, type Query } from '../client.ts';
import { print } from '../output.ts';
import { printAnswer, printExplanation } from '../print-answer.ts';

/** The options that are not the client's own are the query's parameters. */
type Options = ClientOptions & Query;

const questionCommand = (name: string): Command =>
  clientCommand(name)
    .option('-m, --measures <names>', 'joined by commas (default: all)')
    .option('--feed <names>', 'only these feeds')
    .option('--from <day>', 'the first day')
    .option('--to <day>', 'the day after the last')
    .option('--min-loc <loc>', 'credit rows from this LOC (default: the accept threshold)')
    .option('--limit <count>', 'how many rows (default: 100)');

const toMoment = (text: string) => (text.includes('T') ? text : `${text}T00:00:00Z`);

const queryOf = ({ url: _url, key: _key, json: _json, ...query }: Options): Query => query;

export const reportCommand = questionCommand('report')
  .description('print totals, or save them as CSV or Parquet')
  .option('--by <dimensions>', 'such as series,month or feed,market', 'gold')
  .option('--filter <conditions...>', 'such as market=US or series=S42')
  .option('--sort <fields>', 'such as title, or --sort=-views for the largest first')
  .option('--calendar <name>', 'ordinary or broadcast')
  .option('-o, --out <file>', 'save every item to a .csv or .parquet file')
  .action(async ({ out, ...options }: Options & { out?: string }) => {
    const client = new Client(options);
    if (out === undefined)
      return print(options, await client.get<Answer>('/v1/analytics', queryOf(options)), printAnswer);
    const format = /\.parquet$/i.test(out) ? 'parquet' : 'csv';
    const content = await client.download('/v1/analytics/download', { ...queryOf(options), format });
    await pipeline(content, createWriteStream(out));
    print(options, { file: out }, () => console.log(`Saved ${out}.`));
  });

export const explainCommand = questionCommand('explain')
  .description('list what changed the total of a product between two moments')
  .argument('<product>', 'its master id or key')
  .option('--series', 'explain the total of the series of that id')
  .option('--since <moment>', 'such as 2026-03-31T18:00:00Z, or a date in UTC (default: the beginning)', toMoment)
  .option('--until <moment>', 'the same (default: now)', toMoment)
  .action(async (product: string, { series, ...options }: Options) => {
    const query = { ...queryOf(options), [series ? 'series' : 'gold']: product };
    print(options, await new Client(options).get<Explanation>('/v1/analytics/changes', query), printExplanation);
  });
