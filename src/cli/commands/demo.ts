import { Command } from 'commander';

export const demoCommand = new Command('demo')
  .description('serve a small invented example from a throwaway folder, and show the result')
  .option('--exit', 'stop once the result is shown')
  .action(async (options: { exit?: boolean }) => (await import('../run-demo.ts')).runDemo(options));
