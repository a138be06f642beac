import { type Command, CommanderError } from 'commander';
import { messageOf } from '../platform/problem.ts';
import { printable } from './output.ts';

export const EXIT_CODES = { failed: 1, usage: 2, conflict: 3, unreadable: 4, denied: 5, unreachable: 6 } as const;

const EXIT_CODE_OF_STATUS = new Map<unknown, number>([
  [400, EXIT_CODES.usage],
  [401, EXIT_CODES.denied],
  [403, EXIT_CODES.denied],
  [409, EXIT_CODES.conflict],
  [413, EXIT_CODES.unreadable],
  [422, EXIT_CODES.unreadable],
  [503, EXIT_CODES.unreachable],
]);

const EXIT_CODE_HELP = `
Exit codes: 0 done, 1 failed, 2 bad usage, 3 refused (duplicate, overlap, conflict),
4 file cannot be read, 5 key missing or not allowed, 6 service cannot be reached.`;

/** Tells the user what went wrong, and sets the exit code to match. */
export function reportFailure(error: unknown, subject = 'goldkey'): void {
  console.error(`${printable(subject)}: ${messageOf(error).split('\n').map(printable).join('\n')}`);
  process.exitCode = EXIT_CODE_OF_STATUS.get((error as { status?: number }).status) ?? EXIT_CODES.failed;
}

export async function runProgram(program: Command): Promise<void> {
  const throwInPlaceOfExit = (command: Command) => command.exitOverride().commands.forEach(throwInPlaceOfExit);
  throwInPlaceOfExit(program.addHelpText('after', EXIT_CODE_HELP));
  // A reader such as `head` may leave before the output ends.
  process.stdout.on('error', () => process.exit());
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES.usage;
    else reportFailure(error);
  }
}
