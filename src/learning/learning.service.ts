import { Injectable } from '@nestjs/common';
import type { Caller } from '../auth/caller.ts';
import { Database, sql } from '../platform/database/database.ts';
import { type Page, type PageQuery, positionIn, toPage } from '../platform/http/page.ts';
import type { Waiting } from '../platform/http/waiting.ts';
import { Backlog } from '../platform/jobs/backlog.ts';
import { Jobs } from '../platform/jobs/jobs.ts';
import { poll } from '../platform/poll.ts';
import { notFound } from '../platform/problem.ts';
import type { ModelRefit, ModelVersion } from './learning.dto.ts';
import { requestRefit } from './request-refit.ts';
import { lockModel, useModel } from './use-model.ts';

const MODELS = sql`
  select version, chosen.id = (select max(id) from model_use) as "inUse", fitted_from as "fittedFrom",
    (select trial from refit where version = model.version), created_at as "createdAt",
    chosen.actor as "chosenBy", chosen.since as "chosenAt"
  from model, lateral (select id, actor, since from model_use where version = model.version order by id desc limit 1) chosen`;

const REFITS = sql`
  select id, status, outcome, trial, version,
    requested_by as "requestedBy", requested_at as "requestedAt", finished_at as "finishedAt"
  from refit`;

@Injectable()
export class Learning {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly backlog: Backlog,
  ) {}

  async models({ limit, cursor }: PageQuery): Promise<Page<ModelVersion>> {
    const [before] = positionIn<[number]>(cursor);
    const models = await this.database.rows<ModelVersion>(sql`
      ${MODELS} where coalesce(version < ${before}, true) order by version desc limit ${limit + 1}`);
    return toPage(models, limit, ({ version }) => [version]);
  }

  async use(caller: Caller, version: number, waiting: Waiting): Promise<ModelVersion> {
    await this.database.transaction(async (tx) => {
      if (!(await tx.exists(sql`select from model where version = ${version}`))) throw notFound(`model ${version}`);
      if ((await lockModel(tx)) !== version) await useModel(tx, version, caller.name);
    });
    await this.backlog.follow(waiting);
    return this.database.one(sql`${MODELS} where version = ${version}`);
  }

  async refits({ limit, cursor }: PageQuery): Promise<Page<ModelRefit>> {
    const [before] = positionIn<[number]>(cursor);
    const refits = await this.database.rows<ModelRefit>(sql`
      ${REFITS} where coalesce(id < ${before}, true) order by id desc limit ${limit + 1}`);
    return toPage(refits, limit, ({ id }) => [id]);
  }

  async refit(caller: Caller, waiting: Waiting): Promise<ModelRefit> {
    const id = await requestRefit(this.database, caller.name);
    this.jobs.wake('refit', id);
    if (waiting.until === 'done') {
      await poll(
        () => this.database.exists(sql`select from refit where id = ${id} and status <> 'waiting'`),
        waiting.signal,
      );
      await this.backlog.follow(waiting);
    }
    return this.database.one(sql`${REFITS} where id = ${id}`);
  }
}
