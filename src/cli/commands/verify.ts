import { Command } from 'commander';
import { EXIT_CODES } from '../exit.ts';
import { print, printable } from '../output.ts';

export const verifyCommand = new Command('verify')
  .description('check the stored data against Goldkey’s promises, also while it is serving')
  .option('--json', 'print the verdict as JSON')
  .action(async (options: { json?: boolean }) => {
    const [{ visitDatabase }, { verify }] = await Promise.all([
      import('../visit-database.ts'),
      import('../../verify/verify.ts'),
    ]);
    await using opened = await visitDatabase();
    const verdict = await verify(opened.database);
    print(options, verdict, ({ checks }) => {
      for (const { promise, breaches } of checks) {
        console.log(`${breaches.length === 0 ? 'ok    ' : 'FAILED'} ${promise}`);
        for (const breach of breaches) console.log(`         ${printable(breach)}`);
      }
    });
    if (!verdict.ok) process.exitCode = EXIT_CODES.failed;
  });
