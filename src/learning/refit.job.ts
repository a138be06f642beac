import { Injectable } from '@nestjs/common';
import type { Refit } from '../matching/index.ts';
import { Database, sql, type Transaction } from '../platform/database/database.ts';
import { Handles, type JobHandler } from '../platform/jobs/job-handler.ts';
import { Jobs } from '../platform/jobs/jobs.ts';
import { log } from '../platform/log.ts';
import { Threads } from '../platform/threads/threads.ts';
import refitTask from './refit.task.ts';
import { lockModel, useModel } from './use-model.ts';

const MOST_ATTEMPTS = 3;

/** Fits a model to reviewers' decisions, and adopts it if it does better on those that were kept out of the fit. */
@Injectable()
@Handles('refit')
export class RefitJob implements JobHandler {
  constructor(
    private readonly database: Database,
    private readonly threads: Threads,
    private readonly jobs: Jobs,
  ) {}

  pending(): Promise<string[]> {
    return this.database.column(sql`select id::text from refit where status = 'waiting' order by refit.id`);
  }

  async run(id: string): Promise<void> {
    const request = await this.database.first<{ attempts: number; actor: string }>(sql`
      update refit set attempts = attempts + 1 where id = ${id} and status = 'waiting'
      returning attempts, requested_by as actor`);
    if (!request) return;
    try {
      const refit = await this.threads.run(refitTask, undefined, 'resident');
      await this.database.transaction((tx) => conclude(tx, id, request.actor, refit));
      this.jobs.wake('cleanup');
    } catch (err) {
      if (request.attempts < MOST_ATTEMPTS) throw err;
      log.error({ err, refit: id }, 'A refit failed');
      await this.database.run(sql`
        update refit set status = 'failed', finished_at = now(), outcome = 'The fit failed; see the log.'
        where id = ${id} and status = 'waiting'`);
    }
  }
}

async function conclude(tx: Transaction, id: string, actor: string, refit: Refit & { from: number }): Promise<void> {
  const { model, better, from, ...trial } = refit;
  // Once another model is in use the trial says nothing. The request stays, and the sweep hands it out again.
  if ((await lockModel(tx)) !== from) return;
  const isWaiting = await tx.run(sql`
    update refit set status = ${better ? 'adopted' : 'declined'}, finished_at = now(), trial = ${trial}, outcome = ${outcomeOf(refit)}
    where id = ${id} and status = 'waiting'`);
  if (!isWaiting || !better) return;
  const { version } = await tx.one<{ version: number }>(sql`
    insert into model (parameters, fitted_from) values (${model}, ${from}) returning version`);
  await tx.run(sql`update refit set version = ${version} where id = ${id}`);
  await useModel(tx, version, actor);
}

function outcomeOf({ better, fitted, heldOut, from }: Refit & { from: number }): string {
  if (heldOut === 0) return `${fitted} decisions are too few to test a new model on. Model ${from} stays.`;
  const trial = `model ${from} on the ${heldOut} decisions that were kept out of the fit`;
  return better ? `The new model beat ${trial}.` : `The new model did not beat ${trial}.`;
}
