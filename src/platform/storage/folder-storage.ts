import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { type LocalFile, Storage } from './storage.ts';

async function flush(path: string): Promise<void> {
  await using file = await open(path);
  await file.sync();
}

/** Keeps files in the data folder, which several machines may share. */
export class FolderStorage extends Storage {
  private readonly root: string;

  constructor(root: string) {
    super();
    this.root = root;
  }

  async put(path: string, name: string): Promise<void> {
    const target = join(this.root, name);
    await mkdir(dirname(target), { recursive: true, mode: 0o700 });
    await flush(path);
    await rename(path, target);
    await flush(dirname(target));
  }

  async read(name: string): Promise<Readable> {
    return (await open(join(this.root, name))).createReadStream();
  }

  async fetch(name: string): Promise<LocalFile> {
    return { path: join(this.root, name), [Symbol.asyncDispose]: async () => {} };
  }

  remove(name: string): Promise<void> {
    return rm(join(this.root, name), { force: true });
  }
}
