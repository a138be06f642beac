import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import type { Batch } from '../../batches/batch.dto.ts';
import type { Page } from '../../platform/http/page.ts';
import { daysText, followBatch, printOutcome, rowsText, totalsText } from '../batch-output.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client } from '../client.ts';
import { print, printable, printTable, withSeparators } from '../output.ts';
import { ProgressBar } from '../progress-bar.ts';
import { type TermsOptions, termsQuery, withTerms } from '../terms-options.ts';

const pathOf = (id: string) => `/v1/batches/${encodeURIComponent(id)}`;

const list = clientCommand('list')
  .description('list batches, newest first')
  .option('--feed <name>', 'only those of this feed')
  .option('--status <states>', 'only those in these states, joined by commas')
  .option('--flagged', 'only those with a flag')
  .option('--limit <count>', 'how many', '50')
  .option('--cursor <cursor>', 'go on from an earlier list')
  .action(async (options: ClientOptions & Record<'feed' | 'status' | 'flagged' | 'limit' | 'cursor', string>) => {
    const { feed, status, flagged, limit, cursor } = options;
    const page = await new Client(options).get<Page<Batch>>('/v1/batches', { feed, status, flagged, limit, cursor });
    print(options, page, ({ items, next }) => {
      const rows = items.map((batch) => {
        const notes = batch.code ?? batch.flags.map(({ code }) => code).join(', ');
        return [batch.id, batch.feed, batch.status, batch.filename, daysText(batch), batch.countedRows, notes];
      });
      printTable(['batch', 'feed', 'status', 'file', 'days', 'rows counted', 'notes'], rows);
      if (next) console.log(`For older batches, add --cursor ${next}`);
    });
  });

function printDetails(batch: Batch): void {
  const details = {
    batch: batch.id,
    feed: `${batch.feed}, version ${batch.feedVersion}`,
    status: batch.status,
    reason: batch.reason,
    file: `${batch.filename ?? 'unnamed'}, ${withSeparators(batch.size)} bytes${batch.hasFile ? '' : ', not kept'}`,
    signature: batch.signature,
    'sender’s id': batch.senderId,
    days: daysText(batch),
    loaded: rowsText(batch),
    totals: totalsText(batch),
    'counted now': batch.countedRows === null ? null : withSeparators(batch.countedRows),
    matched: batch.matchRate === null ? null : `${(batch.matchRate * 100).toFixed(1)}% of rows`,
    registered: `${String(batch.registeredAt)} by ${batch.registeredBy}`,
    published: batch.publishedAt,
    withdrawn: batch.withdrawnAt && `${String(batch.withdrawnAt)} by ${batch.withdrawnBy}`,
  };
  const lines = [...Object.entries(details), ...batch.flags.map(({ message }) => ['note', message] as const)];
  for (const [name, value] of lines) if (value) console.log(`${name.padEnd(13)}${printable(String(value))}`);
}

const show = clientCommand('show')
  .description('describe a batch')
  .argument('<batch>')
  .action(async (id: string, options: ClientOptions) => {
    print(options, await new Client(options).get<Batch>(pathOf(id)), printDetails);
  });

const standingCommand = (name: string, description: string) =>
  clientCommand(name)
    .description(description)
    .argument('<batch>')
    .action(async (id: string, options: ClientOptions) => {
      const batch = await new Client(options).send<Batch>('POST', `${pathOf(id)}/${name}`, { wait: true });
      print(options, batch, printOutcome);
    });

async function retryBatch(id: string, options: ClientOptions & TermsOptions): Promise<Batch> {
  const client = new Client(options);
  using bar = new ProgressBar(`batch ${id}`);
  const batch = await client.send<Batch>('POST', `${pathOf(id)}/retry`, termsQuery(options));
  return await followBatch(client, batch.id, bar);
}

const retry = withTerms(clientCommand('retry'))
  .description('load a failed or rejected batch again from its kept file')
  .argument('<batch>')
  .action(async (id: string, options: ClientOptions) => print(options, await retryBatch(id, options), printOutcome));

const download = clientCommand('download')
  .description('write a batch’s file, as it was delivered, to standard output')
  .argument('<batch>')
  .option('--bad-rows', 'write the rows that could not be read, as CSV')
  .option('--out <file>', 'write to a new file')
  .action(async (id: string, options: ClientOptions & { badRows?: boolean; out?: string }) => {
    const content = await new Client(options).download(`${pathOf(id)}/${options.badRows ? 'bad-rows' : 'file'}`);
    await pipeline(content, options.out ? createWriteStream(options.out, { flags: 'wx' }) : process.stdout);
  });

export const batchesCommand = new Command('batches')
  .description('list, show, withdraw, restore, retry and download batches')
  .addCommand(list, { isDefault: true })
  .addCommand(show)
  .addCommand(standingCommand('withdraw', 'take a batch out of every total'))
  .addCommand(standingCommand('restore', 'undo a withdrawal'))
  .addCommand(retry)
  .addCommand(download);
