import { Injectable } from '@nestjs/common';
import { Database, sql } from '../../platform/database/database.ts';
import { type Page, type PageQuery, positionIn, toPage } from '../../platform/http/page.ts';
import type { Upload } from '../../platform/http/upload.ts';
import type { Waiting } from '../../platform/http/waiting.ts';
import { Backlog } from '../../platform/jobs/backlog.ts';
import { Jobs } from '../../platform/jobs/jobs.ts';
import { poll } from '../../platform/poll.ts';
import { notFound, Problem, type ProblemData } from '../../platform/problem.ts';
import { Scratch } from '../../platform/storage/scratch.ts';
import { Storage } from '../../platform/storage/storage.ts';
import { parseJsonSetting } from '../../reading/settings.dto.ts';
import { parseMasterMapping } from '../master-file-mapping.dto.ts';
import type { ImportChange, ImportChangeQuery, ImportQuery, MasterImport } from './imports.dto.ts';
import { requestUndo } from './request-undo.ts';

const COLUMNS = sql`
  id, status, problem ->> 'message' as reason, progress, counts, preview, overwrite, filename, size::float8, signature,
  registered_by as "registeredBy", registered_at as "registeredAt", finished_at as "finishedAt",
  undone_by as "undoneBy", undone_at as "undoneAt", kept`;

@Injectable()
export class Imports {
  constructor(
    private readonly database: Database,
    private readonly backlog: Backlog,
    private readonly jobs: Jobs,
    private readonly scratch: Scratch,
    private readonly storage: Storage,
  ) {}

  /** Keeps the file and logs the import, so that it is carried out whatever happens next. */
  async register(upload: Upload, query: ImportQuery, actor: string, waiting: Waiting): Promise<MasterImport> {
    const mapping = parseMasterMapping(parseJsonSetting(query.mapping ?? '{}', 'mapping'));
    await using file = await this.scratch.receive(upload.content, upload.declaredSize);
    const storedFile = await this.storage.keep(file.path, 'raw');
    const { id } = await this.database.one<{ id: number }>(sql`
      insert into master_import (filename, size, signature, stored_file, mapping, preview, overwrite, registered_by)
      values (${upload.filename}, ${file.size}, ${file.signature}, ${storedFile}, ${JSON.stringify(mapping)},
        ${query.preview}, ${query.overwrite}, ${actor})
      returning id`);
    return this.follow(id, waiting);
  }

  /** A new import of an earlier one's file, with the same options. */
  async apply(earlierId: number, actor: string, waiting: Waiting): Promise<MasterImport> {
    const registered = await this.database.first<{ id: number }>(sql`
      insert into master_import (filename, size, signature, stored_file, mapping, preview, overwrite, registered_by)
      select filename, size, signature, stored_file, mapping, false, overwrite, ${actor}
      from master_import where id = ${earlierId} and stored_file is not null for share
      returning id`);
    if (registered) return this.follow(registered.id, waiting);
    await this.get(earlierId);
    throw new Problem('gone', 'file-gone', `The file of import ${earlierId} is no longer kept.`);
  }

  async undo(id: number, actor: string, waiting: Waiting): Promise<MasterImport> {
    await requestUndo(this.database, id, actor);
    return this.follow(id, waiting);
  }

  async get(id: number): Promise<MasterImport> {
    const found = await this.database.first<MasterImport>(sql`select ${COLUMNS} from master_import where id = ${id}`);
    if (!found) throw notFound(`import ${id}`);
    return found;
  }

  async list({ limit, cursor }: PageQuery): Promise<Page<MasterImport>> {
    const [before] = positionIn<[number]>(cursor);
    const imports = await this.database.rows<MasterImport>(sql`
      select ${COLUMNS} from master_import where coalesce(id < ${before}, true) order by id desc limit ${limit + 1}`);
    return toPage(imports, limit, ({ id }) => [id]);
  }

  async changes(id: number, { outcome, limit, cursor }: ImportChangeQuery): Promise<Page<ImportChange>> {
    await this.get(id);
    const [position = 0, lastOutcome = ''] = positionIn<[number, string]>(cursor);
    const changes = await this.database.rows<ImportChange>(sql`
      select position, outcome, master_id as "masterId", title, changes from master_import_change
      where import_id = ${id} and (position, outcome) > (${position}, ${lastOutcome})
        and coalesce(outcome = ${outcome}, true)
      order by position, outcome limit ${limit + 1}`);
    return toPage(changes, limit, (change) => [change.position, change.outcome]);
  }

  private async follow(id: number, waiting: Waiting): Promise<MasterImport> {
    this.jobs.wake('import');
    if (waiting.until === 'accepted') return this.get(id);
    const ended = sql`select problem, revision from master_import where id = ${id} and status not in ('waiting', 'undoing')`;
    const { problem, revision } = await poll(
      () => this.database.first<{ problem: ProblemData | null; revision: number | null }>(ended),
      waiting.signal,
    );
    if (problem) throw Problem.from({ ...problem, details: { ...problem.details, import: id } });
    if (revision !== null) await this.backlog.follow(waiting);
    return this.get(id);
  }
}
