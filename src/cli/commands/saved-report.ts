import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Page } from '../../platform/http/page.ts';
import { messageOf, Problem } from '../../platform/problem.ts';
import type { Report, ReportRun } from '../../reports/reports.dto.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client } from '../client.ts';
import { print, printable, printTable } from '../output.ts';
import { saveDownload } from '../save-download.ts';

interface SaveOptions extends ClientOptions {
  format?: string;
  window?: { last: number; unit: string };
  cron?: string;
  zone?: string;
  timeLimit?: string;
  keep?: string;
  description?: string;
}

const pathOf = (name: string) => `/v1/reports/${encodeURIComponent(name)}`;

function parseWindow(text: string): SaveOptions['window'] {
  const [, last, unit] = /^(\d+)\s*([a-z-]+?)s?$/.exec(text.trim()) ?? [];
  if (!unit) throw new InvalidArgumentError('Give a number and a unit, such as "3 months".');
  return { last: Number(last), unit };
}

function printReports(reports: Report[]): void {
  printTable(
    ['name', 'format', 'window', 'cron', 'next run', 'last run'],
    reports.map(({ name, format, window, schedule, lastRun }) => [
      name,
      format,
      window && `${window.last} × ${window.unit}`,
      schedule?.cron,
      schedule?.nextRunAt,
      lastRun?.status,
    ]),
  );
}

function printRuns(runs: ReportRun[]): void {
  printTable(
    ['run', 'as of', 'status', 'rows', 'file or reason'],
    runs.map(({ id, asOf, status, rows, filename, reason }) => [String(id), asOf, status, rows, filename ?? reason]),
  );
}

async function fetchFile(client: Client, { report, id }: ReportRun, path: string): Promise<void> {
  await saveDownload(await client.download(`${pathOf(report)}/runs/${id}/file`), path);
}

const save = clientCommand('save')
  .description('save or change a report')
  .argument('<name>')
  .argument('<file>', 'a file with one SELECT over the views')
  .addOption(new Option('--format <format>', 'the kind of file (default: parquet)').choices(['parquet', 'csv']))
  .option('--window <length>', 'the whole units before each run that it covers, such as "3 months"', parseWindow)
  .option('--cron <cron>', 'when it runs, such as "0 6 1 * *"')
  .option('--zone <zone>', 'the zone of --cron (default: the reporting zone)')
  .option('--time-limit <seconds>', 'how long a run may take (default: 300)')
  .option('--keep <files>', 'how many of the latest files to keep (default: all)')
  .option('--description <text>', 'what it is for')
  .action(async (name: string, file: string, options: SaveOptions) => {
    const { format, window, cron, zone, timeLimit, keep, description } = options;
    const bytes = await readFile(file).catch((error: unknown) => {
      throw new Problem('unreadable', 'unreadable', `The file cannot be opened: ${messageOf(error)}`);
    });
    const query = new TextDecoder().decode(bytes);
    const schedule = (cron ?? zone) === undefined ? undefined : { cron, timeZone: zone };
    const report = { query, format, window, schedule, timeLimitSeconds: timeLimit, keep, description };
    const saved = await new Client(options).send<Report>('PUT', pathOf(name), {}, report);
    print(options, saved, () => printReports([saved]));
  });

const list = clientCommand('list')
  .description('list the saved reports')
  .action(async (options: ClientOptions) => {
    const page = await new Client(options).get<Page<Report>>('/v1/reports', { limit: 10_000 });
    print(options, page, ({ items }) => printReports(items));
  });

const show = clientCommand('show')
  .description('print a report’s query')
  .argument('<name>')
  .action(async (name: string, options: ClientOptions) => {
    const report = await new Client(options).get<Report>(pathOf(name));
    print(options, report, ({ query }) => console.log(query.split('\n').map(printable).join('\n')));
  });

const run = clientCommand('run')
  .description('run a report now, and wait for it')
  .argument('<name>')
  .option('--as-of <time>', 'place the window as if it were this time, such as 2026-04-01T06:00:00Z')
  .option('--out <file>', 'download its file too; - for standard output')
  .action(async (name: string, options: ClientOptions & { asOf?: string; out?: string }) => {
    const client = new Client(options);
    const done = await client.send<ReportRun>('POST', `${pathOf(name)}/runs`, { wait: true }, { asOf: options.asOf });
    if (options.out !== '-') print(options, done, () => printRuns([done]));
    if (options.out) await fetchFile(client, done, options.out);
  });

const runs = clientCommand('runs')
  .description('list a report’s latest runs')
  .argument('<name>')
  .action(async (name: string, options: ClientOptions) => {
    const page = await new Client(options).get<Page<ReportRun>>(`${pathOf(name)}/runs`);
    print(options, page, ({ items }) => printRuns(items));
  });

const download = clientCommand('download')
  .description('download the file of a run')
  .argument('<name>')
  .argument('[run]', 'its number', 'latest')
  .option('--out <file>', 'where to write it; - for standard output (default: its dated name)')
  .action(async (name: string, id: string, options: ClientOptions & { out?: string }) => {
    const client = new Client(options);
    const found = await client.get<ReportRun>(`${pathOf(name)}/runs/${encodeURIComponent(id)}`);
    await fetchFile(client, found, options.out ?? basename(found.filename ?? name));
  });

const remove = clientCommand('remove')
  .description('remove a report, with its schedules and files')
  .argument('<name>')
  .action(async (name: string, options: ClientOptions) => {
    const removed = await new Client(options).send<Report>('DELETE', pathOf(name));
    print(options, removed, () => console.log(`Removed the report ${removed.name}.`));
  });

export const savedReportCommand = new Command('saved-report').description('keep SQL queries that leave dated files');
for (const command of [save, list, show, run, runs, download, remove]) savedReportCommand.addCommand(command);
