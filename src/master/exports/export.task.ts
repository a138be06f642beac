import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { toCsv } from '../../platform/csv.ts';
import { defineTask } from '../../platform/threads/task.ts';
import type { SourceFilter } from '../../products/source-rows.ts';
import { exportCrosswalk } from './crosswalk.ts';
import { exportMaster } from './export-master.ts';

export type ExportRequest = { of: 'master' } | { of: 'crosswalk'; filter: SourceFilter };

export default defineTask(import.meta.url, (request: ExportRequest & { path: string }, { database }) =>
  database.transaction(async (snapshot) => {
    const { columns, rows } =
      request.of === 'master' ? await exportMaster(snapshot) : await exportCrosswalk(snapshot, request.filter);
    await pipeline(toCsv(columns, rows), createWriteStream(request.path, { mode: 0o600 }));
  }, 'repeatable read read only'),
);
