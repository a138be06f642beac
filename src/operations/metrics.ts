import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { Database, type Sql, sql } from '../platform/database/database.ts';
import { Workers } from '../platform/jobs/workers.ts';

/** Figures of the warehouse are read from PostgreSQL at each scrape, so every process reports the same. */
@Injectable()
export class Metrics {
  private readonly registry = new Registry();

  constructor(
    private readonly database: Database,
    workers: Workers,
    { httpAdapter }: HttpAdapterHost,
  ) {
    collectDefaultMetrics({ register: this.registry });
    this.timeRequests(httpAdapter.getInstance<FastifyInstance>());
    this.gauge('goldkey_queue_depth', 'Work that is waiting or running.', 'queue', async () =>
      Object.entries(await workers.pendingCounts()),
    );
    this.sqlGauge(
      'goldkey_batches',
      'Batches by status.',
      'status',
      sql`select status as label, count(*) as value from batch group by 1`,
    );
    this.sqlGauge(
      'goldkey_loaded_rows',
      'Rows ever loaded.',
      'feed',
      sql`select name as label, sum(loaded_rows) as value from batch join feed on feed.id = feed_id group by 1`,
    );
    this.sqlGauge(
      'goldkey_load_rows_per_second',
      'Rows loaded in the last day, over the time from registered to loaded.',
      'feed',
      sql`
        select name as label, sum(loaded_rows) / nullif(extract(epoch from sum(loaded_at - registered_at)), 0) as value
        from batch join feed on feed.id = feed_id where loaded_at > now() - interval '1 day' group by 1`,
    );
    this.sqlGauge(
      'goldkey_match_rate',
      'The share of source rows that are matched or confirmed.',
      'authority',
      sql`
        select authority as label, avg((status in ('matched', 'confirmed'))::int) as value
        from product where batch_id is not null group by 1`,
    );
    this.sqlGauge(
      'goldkey_aggregate_age_seconds',
      'How long the oldest change has waited to reach the gold rungs.',
      undefined,
      sql`select coalesce(extract(epoch from now() - min(noted_at)), 0) as value from rebuild_note`,
    );
  }

  scrape(): Promise<string> {
    return this.registry.metrics();
  }

  private timeRequests(fastify: FastifyInstance): void {
    const seconds = new Histogram({
      name: 'goldkey_request_seconds',
      help: 'Time to answer.',
      labelNames: ['method', 'route', 'status'],
      registers: [this.registry],
    });
    fastify.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
      if (routeOptions.url)
        seconds.observe({ method, route: routeOptions.url, status: statusCode }, elapsedTime / 1000);
    });
  }

  private sqlGauge(name: string, help: string, labelName: string | undefined, query: Sql): void {
    this.gauge(name, help, labelName, async () => {
      const rows = await this.database.rows<{ label: string; value: string | null }>(query);
      return rows.map(({ label, value }) => [label, Number(value)]);
    });
  }

  private gauge(
    name: string,
    help: string,
    labelName: string | undefined,
    read: () => Promise<[string, number][]>,
  ): void {
    const gauge = new Gauge({
      name,
      help,
      labelNames: labelName ? [labelName] : [],
      registers: [this.registry],
      async collect() {
        const samples = await read();
        gauge.reset();
        for (const [label, value] of samples) gauge.set(labelName ? { [labelName]: label } : {}, value);
      },
    });
  }
}
