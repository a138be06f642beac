import { Command } from 'commander';
import type { MasterImport } from '../../master/imports/imports.dto.ts';
import { labelOf } from '../../master/label.ts';
import type { Page } from '../../platform/http/page.ts';
import type { SearchResults } from '../../reconcile/lookup.dto.ts';
import type { IssuedReconcileToken } from '../../reconcile/token.entity.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client } from '../client.ts';
import { describeImport, importWithProgress, printChanges } from '../import-output.ts';
import { readJsonFile } from '../json-file.ts';
import { print, printTable, withSeparators } from '../output.ts';
import { saveDownload } from '../save-download.ts';

const importPath = (id: string) => `/v1/master/imports/${encodeURIComponent(id)}`;

/** A preview is asked for to see the changes. Of a real import, only the conflicts need attention. */
async function report(options: ClientOptions, answer: MasterImport, showsAll = answer.preview): Promise<void> {
  print(options, answer, () => console.log(describeImport(answer)));
  if (options.json) return;
  await printChanges(new Client(options), answer, showsAll ? ['conflict', 'updated', 'added'] : ['conflict']);
  if (answer.status === 'previewed')
    console.log(`Nothing was changed. To import it: goldkey master apply ${answer.id}`);
}

interface ImportOptions extends ClientOptions {
  mapping?: string;
  preview?: boolean;
  overwrite?: boolean;
  wait: boolean;
}

const importFile = clientCommand('import')
  .description('add and update products from a master file')
  .argument('<file>', 'CSV, TSV, JSON, JSON Lines, xlsx or Parquet')
  .option('--mapping <file>', 'JSON that says where the master’s columns are in the file')
  .option('--preview', 'show what would change, and change nothing')
  .option('--overwrite', 'let the file win over reviewers’ edits')
  .option('--no-wait', 'return once the file is accepted')
  .action(async (file: string, options: ImportOptions) => {
    const { preview, overwrite, wait } = options;
    const mapping = options.mapping && JSON.stringify(await readJsonFile(options.mapping));
    await report(options, await importWithProgress(new Client(options), file, { mapping, preview, overwrite, wait }));
  });

const apply = clientCommand('apply')
  .description('import the kept file of a preview or of an earlier import')
  .argument('<import>', 'its number')
  .action(async (id: string, options: ClientOptions) => {
    await report(options, await new Client(options).send('POST', `${importPath(id)}/apply`, { wait: true }));
  });

const imports = clientCommand('imports')
  .description('list the latest imports, or show what one changed')
  .argument('[import]', 'its number')
  .action(async (id: string | undefined, options: ClientOptions) => {
    const client = new Client(options);
    if (id !== undefined) return report(options, await client.get(importPath(id)), true);
    print(options, await client.get<Page<MasterImport>>('/v1/master/imports'), ({ items }) =>
      printTable(
        ['import', 'status', 'added', 'updated', 'conflicts', 'by', 'at', 'file'],
        items.map(({ counts, ...item }) => {
          const figures = [counts?.added, counts?.updated, counts?.conflicts];
          return [String(item.id), item.status, ...figures, item.registeredBy, item.registeredAt, item.filename];
        }),
      ),
    );
  });

const undo = clientCommand('undo')
  .description('take back what an import added and changed')
  .argument('<import>', 'its number')
  .action(async (id: string, options: ClientOptions) => {
    const undone = await new Client(options).send<MasterImport>('POST', `${importPath(id)}/undo`, { wait: true });
    const kept = undone.kept ? ` Reviewers’ later work was kept in ${withSeparators(undone.kept)} of its rows.` : '';
    print(options, undone, () => console.log(`Import ${undone.id} is undone.${kept}`));
  });

const search = clientCommand('search')
  .description('find products by id or title, however it is spelt')
  .argument('<words...>')
  .option('--kind <kind>', 'only products of this kind')
  .option('--series <id>', 'only the episodes of this series')
  .option('--limit <count>', 'how many to show', '20')
  .action(async (words: string[], options: ClientOptions & { kind?: string; series?: string; limit: string }) => {
    const query = { q: words.join(' '), kind: options.kind, seriesId: options.series, limit: options.limit };
    print(options, await new Client(options).get<SearchResults>('/v1/master/search', query), ({ items }) =>
      printTable(
        ['id', 'kind', 'product'],
        items.map((product) => [product.masterId, product.kind, labelOf(product)]),
      ),
    );
  });

const exportFile = clientCommand('export')
  .description('write the live products as a master file in CSV')
  .option('--out <file>', 'where to write it; - for standard output', '-')
  .action(async (options: ClientOptions & { out: string }) => {
    await saveDownload(await new Client(options).download('/v1/master/export'), options.out);
  });

const openRefine = clientCommand('openrefine')
  .description('make an address at which OpenRefine can reconcile against the master, and print it this once')
  .argument('<name>', 'who or what will hold it')
  .option('--authority <code>', 'the source whose codes, aliases and decisions apply')
  .action(async (name: string, options: ClientOptions & { authority?: string }) => {
    const body = { name, authority: options.authority };
    const token = await new Client(options).send<IssuedReconcileToken>('POST', '/v1/reconcile-tokens', {}, body);
    print(options, token, ({ url }) => console.log(url));
  });

export const masterCommand = new Command('master').description('import, search and export the master');
for (const command of [importFile, apply, imports, undo, search, exportFile, openRefine]) {
  masterCommand.addCommand(command);
}

interface CrosswalkOptions extends ClientOptions {
  out: string;
  feed?: string;
  authority?: string;
  status?: string;
  minLoc?: string;
}

export const crosswalkCommand = clientCommand('crosswalk')
  .description('write each source’s names with their master ids and LOCs, in CSV')
  .option('--out <file>', 'where to write it; - for standard output', '-')
  .option('--feed <name>', 'only the products of this feed')
  .option('--authority <code>', 'only the rows of this authority')
  .option('--status <statuses>', 'only rows with these statuses, joined by commas')
  .option('--min-loc <loc>', 'only rows with at least this LOC')
  .action(async ({ out, feed, authority, status, minLoc, ...options }: CrosswalkOptions) => {
    await saveDownload(await new Client(options).download('/v1/crosswalk', { feed, authority, status, minLoc }), out);
  });
