import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { log } from '../log.ts';
import { Problem } from '../problem.ts';
import { expectShortLivedObjects } from '../short-lived-objects.ts';
import type { Task } from './task.ts';
import type { Outcome, ThreadSettings } from './thread-entry.ts';

expectShortLivedObjects();

type PoolOptions = ConstructorParameters<typeof Piscina>[0];

const POOLS = {
  /** One task to a thread. An idle thread ends, which gives its memory back. */
  shared: { minThreads: 1, maxThreads: Math.max(6, availableParallelism()), idleTimeout: 60_000 },
  /** One lasting thread, for state that is dear to build. Its tasks interleave wherever they await. */
  resident: { minThreads: 1, maxThreads: 1, concurrentTasksPerWorker: 1024 },
} satisfies Record<string, PoolOptions>;

/** Keeps heavy work off the event loop, which must answer requests and renew job locks. */
export class Threads {
  private readonly pools = new Map<keyof typeof POOLS, Piscina>();
  private readonly settings: ThreadSettings;

  constructor(settings: ThreadSettings) {
    this.settings = settings;
  }

  async run<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    pool: keyof typeof POOLS = 'shared',
  ): Promise<Output> {
    const threads = this.pools.getOrInsertComputed(pool, () => this.createPool(POOLS[pool]));
    const outcome = (await threads.run({ moduleUrl: task.moduleUrl, input })) as Outcome;
    if ('problem' in outcome) throw Problem.from(outcome.problem);
    if ('fault' in outcome) throw Object.assign(new Error(), outcome.fault);
    return outcome.output as Output;
  }

  /** Ends the threads at once. PostgreSQL rolls back what they had begun, and the sweep hands it out again. */
  async close(): Promise<void> {
    await Promise.all(this.pools.values().map((pool) => pool.destroy()));
  }

  private createPool(options: PoolOptions): Piscina {
    const filename = new URL('thread-entry.js', import.meta.url).href;
    // With atomics an idle thread would sleep, deaf to its database connections.
    const pool = new Piscina({ ...options, filename, workerData: this.settings, atomics: 'disabled' });
    pool.on('error', (err) => log.error({ err }, 'A worker thread failed'));
    return pool;
  }
}
