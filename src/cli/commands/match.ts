import { Command } from 'commander';
import type { MatchOptions } from '../run-match.ts';

export const matchCommand = new Command('match')
  .description('match the rows of a file to a master file, as the service would')
  .argument('<master>', 'a master file, with id and title')
  .argument('<feed>', 'a file whose ref column is an id and whose other columns are product fields')
  .option('--out <file>', 'the CSV file to write, in place of standard output')
  .option('--authority <code>', 'compare codes only with the master’s code:<code> column')
  .action(async (master: string, feed: string, options: MatchOptions) =>
    (await import('../run-match.ts')).runMatch(master, feed, options),
  );
