import { Command } from 'commander';
import type { Batch } from '../../batches/batch.dto.ts';
import type { FeedAnswer } from '../../feeds/feed.dto.ts';
import type { Page } from '../../platform/http/page.ts';
import { followBatch, printOutcome } from '../batch-output.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client, Refusal } from '../client.ts';
import { reportFailure } from '../exit.ts';
import { readJsonFile } from '../json-file.ts';
import { print, printTable } from '../output.ts';
import { ProgressBar } from '../progress-bar.ts';
import { suggestCommand, tryCommand } from './feed-preview.ts';

const pathOf = (name: string) => `/v1/feeds/${encodeURIComponent(name)}`;

const add = clientCommand('add')
  .description('register a feed, or change it')
  .argument('<name>')
  .argument('<definition>', 'a JSON file')
  .action(async (name: string, file: string, options: ClientOptions) => {
    const feed = await new Client(options).send<FeedAnswer>('PUT', pathOf(name), {}, await readJsonFile(file));
    print(options, feed, () => console.log(`The feed ${feed.name} is at version ${feed.version}.`));
  });

const list = clientCommand('list')
  .description('list the feeds')
  .action(async (options: ClientOptions) => {
    print(options, await new Client(options).get<Page<FeedAnswer>>('/v1/feeds'), ({ items }) => {
      const rows = items.map(({ name, version, definition: { authority, time, overlap = 'reject', measures } }) => {
        return [name, version, authority, time.grain, overlap, Object.keys(measures).join(', ')];
      });
      printTable(['feed', 'version', 'authority', 'grain', 'overlap', 'measures'], rows);
    });
  });

const show = clientCommand('show')
  .description('print a feed’s definition, in the form that "add" takes')
  .argument('<name>')
  .action(async (name: string, options: ClientOptions) => {
    const feed = await new Client(options).get<FeedAnswer>(pathOf(name));
    print(options, feed, ({ definition }) => console.log(JSON.stringify(definition, null, 2)));
  });

/** The batches of a feed that were loaded and are not withdrawn, oldest first. */
async function standingBatches(client: Client, feed: string): Promise<Batch[]> {
  const batches: Batch[] = [];
  const status = ['loaded', 'cleaned', 'published', 'superseded'];
  for (let cursor: string | null | undefined; cursor !== null;) {
    const page: Page<Batch> = await client.get('/v1/batches', { feed, status, cursor, limit: 1000 });
    batches.push(...page.items);
    cursor = page.next;
  }
  return batches.reverse();
}

async function copyBatch(client: Client, { id }: Batch, feed: string): Promise<Batch> {
  using bar = new ProgressBar(`batch ${id}`);
  const copy = await client.send<Batch>('POST', `/v1/batches/${id}/copy`, { feed });
  return await followBatch(client, copy.id, bar);
}

const copy = clientCommand('copy')
  .description('load a feed from the kept files of another')
  .argument('<from>')
  .argument('<to>')
  .action(async (from: string, to: string, options: ClientOptions) => {
    const client = new Client(options);
    await client.get(pathOf(to));
    const outcomes: unknown[] = [];
    for (const batch of await standingBatches(client, from)) {
      try {
        const copied = await copyBatch(client, batch, to);
        outcomes.push(copied);
        if (!options.json) printOutcome(copied);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.push(error.problem);
        reportFailure(error, `batch ${batch.id}`);
      }
    }
    print(options, { items: outcomes }, () => {});
  });

export const feedCommand = new Command('feed')
  .description('propose, try, register and inspect feeds')
  .addCommand(suggestCommand)
  .addCommand(tryCommand)
  .addCommand(add)
  .addCommand(list)
  .addCommand(show)
  .addCommand(copy);
