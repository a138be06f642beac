import { defineTask } from '../../platform/threads/task.ts';
import { dryRun } from './dry-run.ts';

export default defineTask(import.meta.url, (input: Parameters<typeof dryRun>) => dryRun(...input));
