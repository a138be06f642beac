import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Command, Option } from 'commander';
import type { DryRun } from '../../feeds/preview/dry-run.ts';
import type { TriedProduct } from '../../feeds/preview/preview.dto.ts';
import { Problem } from '../../platform/problem.ts';
import type { ReadingOptions } from '../../reading/options.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client } from '../client.ts';
import { EXIT_CODES } from '../exit.ts';
import { readJsonFile } from '../json-file.ts';
import { print, printable, printTable, withSeparators } from '../output.ts';

interface TryOptions extends ClientOptions {
  definition?: string;
  feed?: string;
  firstDay?: string;
  lastDay?: string;
}

type Outcome = Omit<DryRun, 'products'> & { products: (DryRun['products'][number] & Partial<TriedProduct>)[] };

const SHOWN = 10;

/** Files are read more than once, which a pipe does not allow. */
async function checkFile(path: string): Promise<string> {
  if ((await stat(path, { throwIfNoEntry: false }))?.isFile()) return path;
  throw new Problem('unreadable', 'unreadable', `${path} is not a file.`);
}

async function formatIn(json: string): Promise<ReadingOptions> {
  const { parseFormat, parseJsonSetting } = await import('../../reading/settings.dto.ts');
  return parseFormat(parseJsonSetting(json, '--format'));
}

export const suggestCommand = new Command('suggest')
  .description('propose a definition for a file, with no service')
  .argument('<file>', 'a sample of the feed')
  .option('--format <json>', 'reading options, such as {"encoding":"windows-1252"}')
  .option('--json', 'print the columns and notes too, as JSON')
  .action(async (file: string, options: { format?: string; json?: boolean }) => {
    const { suggestDefinition } = await import('../../feeds/preview/suggest.ts');
    const format = options.format === undefined ? {} : await formatIn(options.format);
    print(options, await suggestDefinition(await checkFile(file), basename(file), format), (suggestion) => {
      console.log(JSON.stringify(suggestion.definition, null, 2));
      const unused = suggestion.columns.filter(({ use }) => use === null).map(({ name }) => name);
      if (unused.length > 0) console.error(printable(`Not used: ${unused.join(', ')}.`));
      for (const note of suggestion.notes) console.error(printable(note));
    });
  });

async function tryWithoutService(file: string, json: unknown, options: TryOptions): Promise<Outcome> {
  const { parseDefinition } = await import('../../feeds/definition.dto.ts');
  const { dryRun } = await import('../../feeds/preview/dry-run.ts');
  const { termsOf } = await import('../../batches/terms.ts');
  const definition = parseDefinition(json);
  console.error('With no API key there are no likely matches, and the reporting zone is taken to be UTC.');
  return dryRun(await checkFile(file), definition, {
    fileName: basename(file),
    period: termsOf(options, definition).period,
  });
}

async function tryFile(file: string, options: TryOptions): Promise<Outcome> {
  const { definition: path, feed, firstDay, lastDay } = options;
  if (path === undefined && feed === undefined) throw new Problem('invalid', 'invalid', 'Give --definition or --feed.');
  const json = path && (await readJsonFile(path));
  if (path && !(options.key ?? options.url ?? process.env.GOLDKEY_ADMIN_KEY))
    return tryWithoutService(file, json, options);
  return new Client(options).upload('/v1/feeds/dry-run', file, {
    definition: JSON.stringify(json),
    feed,
    firstDay,
    lastDay,
  });
}

const label = (parts: (string | number | null)[]) => parts.filter((part) => part !== null).join(' / ');

function printPreview({ preview }: Outcome): void {
  const [example] = preview;
  if (!example) return;
  printTable(
    ['line', 'time', 'product', ...Object.keys(example.attributes), ...Object.keys(example.measures)],
    preview
      .slice(0, SHOWN)
      .map(({ line, first, last, product, attributes, measures }) => [
        String(line),
        first === last ? first : `${first} to ${last}`,
        label(Object.values(product)),
        ...Object.values(attributes),
        ...Object.values(measures).map((digits) => digits && JSON.rawJSON(digits)),
      ]),
  );
  console.log();
}

function printMatches({ products }: Outcome): void {
  if (!products.some(({ match }) => match)) return;
  printTable(
    ['product', 'rows', 'likely match', 'id', 'LOC'],
    products
      .slice(0, SHOWN)
      .map(({ fields, rows, match }) => [
        label(Object.values(fields)),
        rows,
        match && label([match.title, match.season, match.episode, match.episodeTitle, match.year]),
        match?.masterId,
        match?.loc,
      ]),
  );
  console.log();
}

function printOutcome(outcome: Outcome): void {
  printPreview(outcome);
  printMatches(outcome);
  const { rows, filteredRows: filtered, badRows: bad, distinctProducts: products, totals, first, last } = outcome;
  const figures = (named: object) =>
    Object.entries(named)
      .map(([name, value]) => `${name} ${withSeparators(value)}`)
      .join(', ');
  if (outcome.complete) {
    console.log(`Read: ${figures({ rows, filtered, bad, products })}${first ? `; ${first} to ${last}` : ''}`);
    console.log(`Totals: ${figures(totals)}`);
  }
  for (const warning of outcome.warnings) console.log(`Warning: ${printable(warning)}`);
  for (const { message } of outcome.errors) console.log(`Error: ${printable(message)}`);
  console.log(outcome.loadable ? 'The file can be loaded. Nothing was stored.' : 'The file would be refused.');
}

export const tryCommand = clientCommand('try')
  .description('read a file as a load would, and store nothing')
  .argument('<file>', 'the file to read')
  .addOption(
    new Option('--definition <file>', 'a definition in JSON; with no key, it needs no service').conflicts('feed'),
  )
  .option('--feed <name>', 'a registered feed')
  .option('--first-day <day>', 'the first day that the file covers, for a feed with no time column')
  .option('--last-day <day>', 'its last day')
  .action(async (file: string, options: TryOptions) => {
    const outcome = await tryFile(file, options);
    print(options, outcome, printOutcome);
    if (!outcome.loadable) process.exitCode = EXIT_CODES.unreadable;
  });
