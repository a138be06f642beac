import type { Batch } from '../../batches/batch.dto.ts';
import { followBatch, printOutcome } from '../batch-output.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client, Refusal } from '../client.ts';
import { EXIT_CODES, reportFailure } from '../exit.ts';
import { print } from '../output.ts';
import { ProgressBar } from '../progress-bar.ts';
import { type TermsOptions, termsQuery, withTerms } from '../terms-options.ts';

type LoadOptions = ClientOptions & TermsOptions & { senderId?: string; wait: boolean };

async function deliver(client: Client, feed: string, file: string, options: LoadOptions): Promise<Batch> {
  using bar = new ProgressBar(file);
  const query = { ...termsQuery(options), senderId: options.senderId };
  const path = `/v1/feeds/${encodeURIComponent(feed)}/batches`;
  const batch = await client.upload<Batch>(path, file, query, (share) => bar.show('sending', share));
  return options.wait ? await followBatch(client, batch.id, bar) : batch;
}

export const loadCommand = withTerms(clientCommand('load'))
  .description('deliver files to a feed, one after another')
  .argument('<feed>')
  .argument('<file...>')
  .option('--sender-id <id>', 'your own id for the batch, which makes sending it again harmless')
  .option('--no-wait', 'return once the files are kept, before they are loaded')
  .action(async (feed: string, files: string[], options: LoadOptions) => {
    const client = new Client(options);
    const outcomes: unknown[] = [];
    for (const file of files) {
      try {
        const batch = await deliver(client, feed, file, options);
        outcomes.push(batch);
        if (!options.json) printOutcome(batch);
      } catch (error) {
        const batch = error instanceof Refusal ? error.problem.batch : undefined;
        reportFailure(error, typeof batch === 'number' ? `${file} (batch ${batch})` : file);
        if (error instanceof Refusal) outcomes.push(error.problem);
        // Any other refusal would meet the next file too.
        if (process.exitCode !== EXIT_CODES.conflict && process.exitCode !== EXIT_CODES.unreadable) break;
      }
    }
    print(options, { items: outcomes }, () => {});
  });
