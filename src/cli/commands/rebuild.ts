import type { RebuildState } from '../../aggregates/aggregates.controller.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client } from '../client.ts';
import { print } from '../output.ts';

export const rebuildCommand = clientCommand('rebuild')
  .description('bring the gold rungs up to date, and wait for it')
  .option('--full', 'build them all from the core rung again')
  .action(async (options: ClientOptions & { full?: boolean }) => {
    const query = { full: options.full, wait: true };
    const state = await new Client(options).send<RebuildState>('POST', '/v1/aggregates/rebuild', query);
    print(options, state, ({ lastRun }) => {
      const last = lastRun ? ` The last run was ${lastRun.kind} and ended at ${String(lastRun.finishedAt)}.` : '';
      console.log(`The gold rungs are up to date.${last}`);
    });
  });
