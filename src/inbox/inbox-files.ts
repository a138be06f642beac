import type { Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** The names that transfer programs and editors give to files that are not finished. */
const UNFINISHED = /^[.~]|\.(tmp|temp|part|partial|filepart|crdownload|download|swp)$|~$/i;

export interface InboxFile {
  name: string;
  path: string;
  size: number;
  modifiedAt: number;
  /** Changes whenever the file is written to. */
  stamp: string;
}

export const stampOf = ({ size, mtimeMs }: Stats): string => `${size} ${mtimeMs}`;

function unlessMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
}

/** The folders in the inbox, by name. */
export async function foldersIn(inbox: string): Promise<Map<string, string>> {
  const entries = (await readdir(inbox, { withFileTypes: true }).catch(unlessMissing)) ?? [];
  return new Map(entries.filter((entry) => entry.isDirectory()).map(({ name }) => [name, join(inbox, name)]));
}

/** The files in a folder, oldest first. Links are left out: whoever may write here must not choose what is read. */
export async function filesIn(folder: string): Promise<InboxFile[]> {
  const files: InboxFile[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isFile() || UNFINISHED.test(entry.name)) continue;
    const path = join(folder, entry.name);
    const stats = await stat(path).catch(unlessMissing);
    if (!stats?.size) continue;
    files.push({ name: entry.name, path, size: stats.size, modifiedAt: stats.mtimeMs, stamp: stampOf(stats) });
  }
  return files.sort((one, other) => one.modifiedAt - other.modifiedAt || one.name.localeCompare(other.name));
}
