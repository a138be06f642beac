import { Command } from 'commander';

export const backupCommand = new Command('backup')
  .description('copy the database and the kept files into a new folder, also while serving')
  .argument('<folder>')
  .action(async (folder: string) => (await import('../run-backup.ts')).runBackup(folder));

export const restoreCommand = new Command('restore')
  .description('fill a new data folder or an empty database from a backup')
  .argument('<folder>')
  .action(async (folder: string) => (await import('../run-backup.ts')).runRestore(folder));
