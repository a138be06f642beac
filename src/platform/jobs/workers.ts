import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { log } from '../log.ts';
import { Handles, type JobHandler } from './job-handler.ts';
import type { JobName } from './job-names.ts';
import { Jobs } from './jobs.ts';

const SWEEP_INTERVAL_MS = 1000;
/** Enough to keep workers busy until the next sweep. */
const SWEPT_SUBJECTS = 100;

/** Runs the job handlers, and sweeps for work whose wake-up a crash or an emptied queue lost. */
@Injectable()
export class Workers {
  private readonly running: { close(): Promise<void> }[] = [];
  private sweeper: NodeJS.Timeout | undefined;

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly jobs: Jobs,
  ) {}

  start(names: readonly JobName[]): void {
    const handlers = [...this.handlers()].filter(([name]) => names.includes(name));
    for (const [name, handler] of handlers) {
      this.running.push(this.jobs.work(name, handler.concurrency ?? 1, (subject) => runLogged(name, handler, subject)));
    }
    const sweep = async () => {
      await Promise.all(handlers.map(([name, handler]) => this.requeue(name, handler)));
      this.sweeper?.refresh();
    };
    this.sweeper = setTimeout(() => void sweep(), SWEEP_INTERVAL_MS);
    void sweep();
  }

  /** Takes no more jobs, and resolves when those that are running have ended. */
  async stop(): Promise<void> {
    clearTimeout(this.sweeper);
    this.sweeper = undefined;
    await Promise.all(this.running.map((worker) => worker.close()));
  }

  /** How many subjects of each job are waiting or running, in any process. */
  async pendingCounts(): Promise<Record<string, number>> {
    const counts: Record<string, number> = {};
    // One job hands work to another as it ends. A second look catches what moved behind the first.
    for (let look = 0; look < 2 && !Object.values(counts).some(Boolean); look++) {
      for (const [name, handler] of this.handlers()) counts[name] = (await handler.pending()).length;
    }
    return counts;
  }

  private async requeue(name: JobName, handler: JobHandler): Promise<void> {
    try {
      for (const subject of (await handler.pending()).slice(0, SWEPT_SUBJECTS)) this.jobs.remind(name, subject);
    } catch (err) {
      log.warn({ err, job: name }, 'The sweep could not look for work');
    }
  }

  private handlers(): Map<JobName, JobHandler> {
    const handlers = new Map<JobName, JobHandler>();
    for (const provider of this.discovery.getProviders({ metadataKey: Handles.KEY })) {
      const name = this.discovery.getMetadataByDecorator(Handles, provider) as JobName;
      if (handlers.has(name)) throw new Error(`The ${name} job has two handlers.`);
      handlers.set(name, provider.instance as JobHandler);
    }
    return handlers;
  }
}

async function runLogged(job: JobName, handler: JobHandler, subject: string): Promise<void> {
  try {
    await handler.run(subject);
  } catch (err) {
    log.error({ err, job, subject }, 'A job failed and will be tried again');
    // The cause stays out of the queue: BullMQ on PostgreSQL cannot store a message that holds a NUL.
    throw new Error(`The ${job} job failed; see the log.`);
  }
}
