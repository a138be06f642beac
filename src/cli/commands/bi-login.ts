import type { BiLogin } from '../../star/star.dto.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client } from '../client.ts';
import { print } from '../output.ts';

export const biLoginCommand = clientCommand('bi-login')
  .description('print the address of the read-only database login for BI tools (--json: in parts)')
  .option('--rotate', 'change its password first, and end its sessions')
  .action(async (options: ClientOptions & { rotate?: boolean }) => {
    const client = new Client(options);
    const login = options.rotate
      ? client.send<BiLogin>('POST', '/v1/bi-login/rotate')
      : client.get<BiLogin>('/v1/bi-login');
    print(options, await login, ({ url }) => console.log(url));
  });
