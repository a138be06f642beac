import { Command } from 'commander';
import type { EvaluateOptions } from '../run-evaluate.ts';

export const evaluateCommand = new Command('evaluate')
  .description('measure the matcher’s precision, recall and calibration on your own labels')
  .argument('<master>', 'a master file, with id and title')
  .argument('<feed>', 'a file whose ref column is an id and whose other columns are product fields')
  .argument('[labels]', 'a file of ref and master_id, which is empty for an absent product (default: the feed itself)')
  .option('--authority <code>', 'compare codes only with the master’s code:<code> column')
  .option('--json', 'print the figures as JSON')
  .action(async (master: string, feed: string, labels: string | undefined, options: EvaluateOptions) =>
    (await import('../run-evaluate.ts')).runEvaluate(master, feed, labels ?? feed, options),
  );
