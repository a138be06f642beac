import { SqlMigration } from './sql-migration.ts';

/** With these, a load costs the same however many batches wait behind it. */
export class WaitingBatches1799200000001 extends SqlMigration {
  readonly sql = `
    create index on batch (feed_id, id) where status in ('registered', 'loading');
    create index on batch (feed_id, id) where loaded_at is not null;
  `;
}
