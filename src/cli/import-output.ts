import { setTimeout as sleep } from 'node:timers/promises';
import type { ImportChange, MasterImport } from '../master/imports/imports.dto.ts';
import type { Page } from '../platform/http/page.ts';
import type { Client, Query } from './client.ts';
import { printable, printTable, withSeparators } from './output.ts';
import { ProgressBar } from './progress-bar.ts';

const CHANGES_SHOWN = 20;
const REDRAW_MS = 500;

export async function importWithProgress(client: Client, file: string, query: Query): Promise<MasterImport> {
  using bar = new ProgressBar(file);
  const answer = client.upload<MasterImport>('/v1/master', file, query, (share) => bar.show('sending', share));
  while (bar.isShown && !(await Promise.race([answer, sleep(REDRAW_MS)]))) {
    const [newest] = (await client.get<Page<MasterImport>>('/v1/master/imports', { limit: 1 })).items;
    if (newest?.status === 'waiting') bar.show('importing', newest.progress);
  }
  return answer;
}

export function describeImport({ id, status, counts, reason }: MasterImport): string {
  if (!counts) return printable(`Import ${id}, ${status}${reason ? `: ${reason}` : '.'}`);
  const figures = (['added', 'updated', 'unchanged'] as const).map((name) => `${withSeparators(counts[name])} ${name}`);
  const conflicts = counts.conflicts > 0 ? ` Reviewers’ edits were kept in ${withSeparators(counts.conflicts)}.` : '';
  return `Import ${id}, ${status}: ${figures.join(', ')}.${conflicts}`;
}

/** The first rows of each outcome. */
export async function printChanges(client: Client, { id }: MasterImport, outcomes: ImportChange['outcome'][]) {
  const rows: unknown[][] = [];
  for (const outcome of outcomes) {
    const query = { outcome, limit: CHANGES_SHOWN };
    const { items, next } = await client.get<Page<ImportChange>>(`/v1/master/imports/${id}/changes`, query);
    for (const { masterId, title, changes } of items) {
      if (changes.length === 0) rows.push([outcome, masterId, 'title', null, title]);
      for (const { column, before, after } of changes)
        rows.push([outcome, masterId, column, asText(before), asText(after)]);
    }
    if (next) rows.push([outcome, '…']);
  }
  if (rows.length > 0) printTable(['outcome', 'id', 'column', 'master', 'file'], rows);
}

const asText = (value: ImportChange['changes'][number]['after']) => [value ?? []].flat().join('|').slice(0, 60);
