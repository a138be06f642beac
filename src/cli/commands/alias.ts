import { Command } from 'commander';
import type { Page } from '../../platform/http/page.ts';
import type { SeriesAlias } from '../../review/aliases/aliases.dto.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client } from '../client.ts';
import { print, printTable } from '../output.ts';
import { goldText } from '../review-output.ts';

function printAliases(aliases: SeriesAlias[]): void {
  printTable(
    ['id', 'authority', 'title', 'series', 'rows', 'by'],
    aliases.map(({ id, authority, title, series, rows, createdBy }) => [
      id,
      authority,
      title,
      goldText(series),
      rows,
      createdBy,
    ]),
  );
}

const add = clientCommand('add')
  .description('match all rows of a source’s title within one series, now and in future')
  .argument('<authority>')
  .argument('<title>', 'as that source writes it')
  .argument('<id>', 'the series in the master, or any of its episodes')
  .option('--reason <text>', 'why')
  .action(async (authority: string, title: string, masterId: string, options: ClientOptions & { reason?: string }) => {
    const body = { authority, title, masterId, reason: options.reason };
    const alias = await new Client(options).send<SeriesAlias>('POST', '/v1/aliases', { wait: true }, body);
    print(options, alias, () => printAliases([alias]));
  });

const list = clientCommand('list')
  .description('list the aliases in force')
  .action(async (options: ClientOptions) => {
    const page = await new Client(options).get<Page<SeriesAlias>>('/v1/aliases', { limit: 10_000 });
    print(options, page, ({ items }) => printAliases(items));
  });

const revoke = clientCommand('revoke')
  .description('revoke an alias, and match its rows again')
  .argument('<id>', 'its number in the list')
  .action(async (id: string, options: ClientOptions) => {
    const alias = await new Client(options).send<SeriesAlias>('DELETE', `/v1/aliases/${encodeURIComponent(id)}`, {
      wait: true,
    });
    print(options, alias, () => console.log(`Alias ${alias.id} is revoked.`));
  });

export const aliasCommand = new Command('alias')
  .description('say which series a source’s title means')
  .addCommand(add)
  .addCommand(list)
  .addCommand(revoke);
