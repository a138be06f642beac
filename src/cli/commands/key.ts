import { Command, Option } from 'commander';
import type { ApiKey } from '../../auth/api-key.entity.ts';
import type { IssuedKey, NewKey } from '../../auth/keys.dto.ts';
import { ROLES } from '../../auth/roles.ts';
import type { Page } from '../../platform/http/page.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client } from '../client.ts';
import { print, printTable } from '../output.ts';

const add = clientCommand('add')
  .description('make a key and print it, this once')
  .argument('<name>', 'who or what will hold it')
  .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).makeOptionMandatory())
  .option('--feeds <feed...>', 'limit a loader’s key to these feeds')
  .option('--expires-at <time>', 'when it stops working, such as 2027-06-30T00:00:00Z')
  .action(async (name: string, { role, feeds, expiresAt, ...options }: ClientOptions & Omit<NewKey, 'name'>) => {
    const issued = await new Client(options).send<IssuedKey>('POST', '/v1/keys', {}, { name, role, feeds, expiresAt });
    print(options, issued, ({ key }) => console.log(key));
  });

const list = clientCommand('list')
  .description('list the keys')
  .action(async (options: ClientOptions) => {
    print(options, await new Client(options).get<Page<ApiKey>>('/v1/keys', { limit: 10_000 }), ({ items }) =>
      printTable(
        ['id', 'name', 'role', 'feeds', 'expires', 'revoked'],
        items.map((key) => [key.id, key.name, key.role, key.feeds?.join(' '), key.expiresAt, key.revokedAt]),
      ),
    );
  });

const revoke = clientCommand('revoke')
  .description('stop a key from working')
  .argument('<id>', 'its number in the list')
  .action(async (id: string, options: ClientOptions) => {
    const key = await new Client(options).send<ApiKey>('DELETE', `/v1/keys/${encodeURIComponent(id)}`);
    print(options, key, () => console.log(`Key ${key.id} is revoked.`));
  });

export const keyCommand = new Command('key')
  .description('make, list and revoke API keys')
  .addCommand(add)
  .addCommand(list)
  .addCommand(revoke);

export const resetAdminKeyCommand = new Command('reset-admin-key')
  .description('replace a lost admin key: revokes the key named "admin" and prints a new one')
  .action(async () => {
    const [{ visitDatabase }, { replaceAdminKey }] = await Promise.all([
      import('../visit-database.ts'),
      import('../../auth/issue-key.ts'),
    ]);
    await using opened = await visitDatabase();
    console.log(await replaceAdminKey(opened.database));
  });
