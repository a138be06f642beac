import { sql } from '../../platform/database/database.ts';
import { Problem } from '../../platform/problem.ts';
import { defineTask } from '../../platform/threads/task.ts';
import { type MasterMapping, readMasterFile } from '../master-file.ts';
import { refuseCollisions, reviseMaster } from '../writing/revise-master.ts';
import { draftImport } from './draft-import.ts';
import type { ImportCounts } from './imports.dto.ts';
import { inKnownSpelling, knownColumns } from './known-columns.ts';
import { stageFile } from './stage-file.ts';

export interface WaitingImport {
  id: number;
  filename: string | null;
  mapping: MasterMapping;
  preview: boolean;
  overwrite: boolean;
  actor: string;
}

/** The share of an import's time that goes to reading its file, roughly. */
const READING_SHARE = 0.4;
const PROGRESS_STEP = 0.1;

/** The reader speaks of columns and settings, and does not know where an import takes them from. */
function pointToMapping(error: unknown): never {
  if (!(error instanceof Problem && (error.code === 'missing-column' || error.message.includes('format.'))))
    throw error;
  const example = error.code === 'missing-column' ? '{"columns": {"id": "Ref"}}' : '{"format": {…}}';
  const message = `${error.message} Give it in the import’s mapping (--mapping or ?mapping=), as in ${example}.`;
  throw Problem.from({ ...error.toJSON(), message });
}

export default defineTask(import.meta.url, async (job: WaitingImport & { path: string }, { database }) => {
  const { id, path, filename, mapping, preview, actor } = job;
  let shown = 0;
  const showProgress = async (share: number) => {
    if (share < shown + PROGRESS_STEP) return;
    shown = share;
    await database.run(sql`
      update master_import set progress = ${share * READING_SHARE} where id = ${id} and status = 'waiting'`);
  };

  await database.transaction(async (tx) => {
    const chunks = inKnownSpelling(readMasterFile(path, mapping, filename ?? undefined), await knownColumns(tx));
    const file = await stageFile(tx, chunks, showProgress).catch(pointToMapping);
    if (!(await tx.exists(sql`select from master_import where id = ${id} and status = 'waiting' for update`))) return;
    let counts: ImportCounts | undefined;
    const reason = filename === null ? `Import ${id}` : `Import ${id} of ${filename}`;
    const revision = await reviseMaster(tx, { actor, reason }, async () => {
      counts = await draftImport(tx, job, file);
      if (!preview) return;
      await refuseCollisions(tx);
      await tx.run(sql`truncate gold_draft`);
    });
    await tx.run(sql`
      update master_import set status = ${preview ? 'previewed' : 'imported'}, counts = ${counts},
        columns = ${file.columns}, revision = ${revision}, progress = 1, finished_at = clock_timestamp()
      where id = ${id}`);
  });
});
