import { Command } from 'commander';
import type { ModelRefit, ModelVersion } from '../../learning/learning.dto.ts';
import type { Page } from '../../platform/http/page.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client } from '../client.ts';
import { EXIT_CODES } from '../exit.ts';
import { print, printTable } from '../output.ts';

function printRefit({ outcome, trial, version }: ModelRefit): void {
  console.log(version === null ? outcome : `${outcome} It is in use, as model ${version}.`);
  if (!trial?.heldOut) return;
  printTable(
    ['model', 'log loss', 'errors'],
    Object.entries({ earlier: trial.current, new: trial.refitted }).map(([name, { logLoss, errors }]) => [
      name,
      logLoss.toFixed(3),
      errors,
    ]),
  );
}

const list = clientCommand('list')
  .description('list the models')
  .action(async (options: ClientOptions) => {
    print(options, await new Client(options).get<Page<ModelVersion>>('/v1/models', { limit: 10_000 }), ({ items }) =>
      printTable(
        ['version', 'in use', 'fitted from', 'decisions', 'made'],
        items.map(({ version, inUse, fittedFrom, trial, createdAt }) => [
          version,
          inUse ? 'yes' : '',
          fittedFrom,
          trial?.fitted,
          createdAt,
        ]),
      ),
    );
  });

const refit = clientCommand('refit')
  .description('fit a model to reviewers’ decisions, and adopt it if it is better')
  .action(async (options: ClientOptions) => {
    const answer = await new Client(options).send<ModelRefit>('POST', '/v1/refits', { wait: true });
    print(options, answer, printRefit);
    if (answer.status === 'failed') process.exitCode = EXIT_CODES.failed;
  });

const use = clientCommand('use')
  .description('match with this model, as when rolling back')
  .argument('<version>')
  .action(async (version: string, options: ClientOptions) => {
    const model = await new Client(options).send<ModelVersion>(
      'POST',
      `/v1/models/${encodeURIComponent(version)}/use`,
      { wait: true },
    );
    print(options, model, () => console.log(`Model ${model.version} is in use.`));
  });

export const modelCommand = new Command('model')
  .description('refit the matching model, or roll it back')
  .addCommand(list)
  .addCommand(refit)
  .addCommand(use);
