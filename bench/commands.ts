// Times the command line, each run a new process, on the warehouse of analytics.ts.
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestService } from '../test/support/service.ts';
import { report, time } from './latency.ts';
import { keyOf, masterIdOf, nameOf } from './viewing-year.ts';

const RUNS = 10;
const STARTS = 5;

const COMMANDS = [
  '--help',
  'feed list',
  'batches list',
  'coverage',
  `master search ${nameOf(500)[0]}`,
  'review list',
  `review show ${keyOf(7)}`,
  'review overview',
  'report --by series --from 2025-01-01 --to 2025-02-01',
  `explain ${masterIdOf(7)}`,
];

/** `newFile` gives a small file of the feed `viewing`, with other rows each time. */
export async function timeCommands(service: TestService, newFile: () => Buffer): Promise<void> {
  const run = async (...args: string[]) => {
    const { code, stderr } = await service.cli(...args);
    if (code !== 0) throw new Error(`goldkey ${args.join(' ')} ended with ${code}: ${stderr}`);
  };
  for (const command of COMMANDS) {
    report(`goldkey ${command}`.slice(0, 52), await time(RUNS, () => run(...command.split(' '))));
  }
  await using folder = await mkdtempDisposable(join(tmpdir(), 'goldkey-bench-'));
  const pathOf = (turn: number) => join(folder.path, `${turn}.csv`);
  for (let turn = 0; turn < RUNS; turn++) await writeFile(pathOf(turn), newFile());
  report('goldkey load, a small file to published', await time(RUNS, (turn) => run('load', 'viewing', pathOf(turn))));
}

/** From the start of the process until it is ready, with the start of its embedded database if it has one. */
export async function timeWarmStart(service: TestService): Promise<void> {
  const times = [];
  for (let start = 0; start < STARTS; start++) {
    await service.stop();
    times.push(...(await time(1, () => service.start())));
  }
  report('goldkey serve, warm, to ready', times);
}
