import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';

/** A backup holds this lock, shared, so that no file is removed between its snapshot and its copy. */
export const STORED_FILES_LOCK = 'stored-files';

/** A file on this machine, until it is disposed of. */
export interface LocalFile extends AsyncDisposable {
  path: string;
}

/**
 * Where delivered files and report outputs are kept. Files are named by Goldkey, never by users.
 * A table keeps such a name in a column called `stored_file`, which is how a backup finds the files.
 */
export abstract class Storage {
  /** Stores a scratch file durably, and gives the name to find it by. The scratch file may be moved. */
  async keep(path: string, shelf: 'raw' | 'reports'): Promise<string> {
    const name = `${shelf}/${randomUUID()}`;
    await this.put(path, name);
    return name;
  }

  /** Like `keep`, under a name that the file had before. */
  abstract put(path: string, name: string): Promise<void>;
  abstract read(name: string): Promise<Readable>;
  /** For readers that need a path. */
  abstract fetch(name: string): Promise<LocalFile>;
  abstract remove(name: string): Promise<void>;
}
