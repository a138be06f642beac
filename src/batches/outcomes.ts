import { Injectable } from '@nestjs/common';
import { Database, sql } from '../platform/database/database.ts';
import type { Waiting } from '../platform/http/waiting.ts';
import { Backlog } from '../platform/jobs/backlog.ts';
import { poll } from '../platform/poll.ts';
import { Problem, type ProblemData } from '../platform/problem.ts';
import type { Batch } from './batch.dto.ts';
import { batchById } from './find-batch.ts';
import { type BatchStatus, isRefused } from './status.ts';

interface Standing {
  status: BatchStatus;
  reason: string;
  problem: Omit<ProblemData, 'message'>;
}

const WAITED_OUT: Record<Waiting['until'], BatchStatus[]> = {
  accepted: [],
  loaded: ['registered', 'loading'],
  done: ['registered', 'loading', 'loaded', 'cleaned'],
};

/** Tells a caller what became of a batch. */
@Injectable()
export class Outcomes {
  constructor(
    private readonly database: Database,
    private readonly backlog: Backlog,
  ) {}

  /** Waits as long as the caller asked to. Gives the batch, or throws the problem that it was refused with. */
  async of(id: number, waiting: Waiting): Promise<Batch> {
    const { status, reason, problem } = await poll(async () => {
      const now = await this.database.one<Standing>(sql`select status, reason, problem from batch where id = ${id}`);
      return !WAITED_OUT[waiting.until].includes(now.status) && now;
    }, waiting.signal);
    if (isRefused(status)) throw new Problem(problem.kind, problem.code, reason, { ...problem.details, batch: id });
    // A batch that has been replaced or withdrawn is never published, yet the totals must show what became of it.
    if (waiting.until === 'done' && status !== 'published') await this.backlog.follow(waiting);
    return batchById(this.database, id);
  }
}
