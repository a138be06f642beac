import { Command, Option } from 'commander';
import type { Page } from '../../platform/http/page.ts';
import type { Action, DecidedRows, Decision } from '../../review/decisions/decisions.dto.ts';
import type { ReviewOverview, ThresholdPreview } from '../../review/overview/overview.dto.ts';
import type { ReviewGroup, ReviewItem } from '../../review/queue/queue.dto.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client, type Query } from '../client.ts';
import { print } from '../output.ts';
import * as output from '../review-output.ts';

const limitOption = () => new Option('--limit <count>', 'how many to list').default('20');

/** A command that passes its own options on as the query of a route. */
function queryCommand<Answer>(name: string, path: string, forPeople: (answer: Answer) => void): Command {
  return clientCommand(name).action(async ({ url, key, json, ...query }: ClientOptions & Query) => {
    print({ json }, await new Client({ url, key }).get<Answer>(path, query), forPeople);
  });
}

const withQueueOptions = (command: Command) =>
  command
    .option('--feed <feeds>', 'only rows of these feeds')
    .option('--status <statuses>', 'only rows with these statuses')
    .option('--min-loc <loc>', 'only rows with at least this LOC')
    .option('--max-loc <loc>', 'only rows with at most this LOC')
    .option('--group <group>', 'only the rows of this group')
    .addOption(limitOption())
    .option('--cursor <cursor>', 'the "next" of an earlier answer');

const list = withQueueOptions(queryCommand<Page<ReviewItem>>('list', '/v1/reviews', output.printQueue)).description(
  'list the rows to review, most audience first',
);

const groups = withQueueOptions(
  queryCommand<Page<ReviewGroup>>('groups', '/v1/reviews/groups', output.printGroups),
).description('list them by the source’s series title');

const overview = queryCommand<ReviewOverview>('overview', '/v1/reviews/overview', output.printOverview).description(
  'tell how much is resolved, and how surely',
);

const decisions = queryCommand<Page<Decision>>('decisions', '/v1/decisions', output.printDecisions)
  .description('list the latest decisions')
  .option('--actor <name>', 'only those of this reviewer')
  .addOption(limitOption());

const show = clientCommand('show')
  .description('show a source row with its candidates and their reasons')
  .argument('<key>')
  .action(async (key: string, options: ClientOptions) => {
    print(
      options,
      await new Client(options).get<ReviewItem>(`/v1/products/${encodeURIComponent(key)}/review`),
      output.printItem,
    );
  });

const threshold = clientCommand('threshold')
  .description('show what another accept threshold would do')
  .argument('<loc>')
  .action(async (acceptThreshold: string, options: ClientOptions) => {
    const preview = await new Client(options).get<ThresholdPreview>('/v1/reviews/threshold-preview', {
      acceptThreshold,
    });
    print(options, preview, output.printThresholdPreview);
  });

interface DecisionOptions extends ClientOptions {
  reason?: string;
  revision?: string;
}

async function decide(
  action: Action,
  keys: string[],
  masterId: string | undefined,
  options: DecisionOptions,
): Promise<void> {
  const { reason, revision } = options;
  const body = { reason, decisions: keys.map((key) => ({ key, action, masterId, revision })) };
  print(
    options,
    await new Client(options).send<DecidedRows>('POST', '/v1/decisions', { wait: true }, body),
    output.printDecided,
  );
}

const decisionCommand = (action: Action, description: string) =>
  clientCommand(action)
    .description(description)
    .option('--reason <text>', 'why, for the history')
    .option('--revision <number>', 'the row’s revision as you saw it; needed to overrule another reviewer');

const naming = (action: Action, description: string, idDescription: string) =>
  decisionCommand(action, description)
    .argument('<key>', 'the source row')
    .argument('[id]', idDescription)
    .action((key: string, id: string | undefined, options: DecisionOptions) => decide(action, [key], id, options));

const onRows = (action: Action, description: string) =>
  decisionCommand(action, description)
    .argument('<key...>', 'the source rows')
    .action((keys: string[], options: DecisionOptions) => decide(action, keys, undefined, options));

const BEST_UNLESS_GIVEN = 'the product’s id in the master (default: the best candidate)';

export const reviewCommand = new Command('review')
  .description('work through the doubtful matches')
  .addCommand(list)
  .addCommand(groups)
  .addCommand(show)
  .addCommand(naming('confirm', 'say which product a row is', BEST_UNLESS_GIVEN))
  .addCommand(naming('reject', 'rule out a candidate for a row', BEST_UNLESS_GIVEN))
  .addCommand(onRows('absent', 'say that the master lacks these rows’ products'))
  .addCommand(
    naming('create', 'add a row’s product to the master, and confirm it', 'its new id (default: the next free one)'),
  )
  .addCommand(onRows('undo', 'take back the last decision on each of these rows'))
  .addCommand(decisions)
  .addCommand(overview)
  .addCommand(threshold);
