import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';

/** A file on this machine, until it is disposed of. */
export interface LocalFile extends AsyncDisposable {
  path: string;
}

/** Where delivered files and report outputs are kept. Files are named by Goldkey, never by users. */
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
