import { randomUUID } from 'node:crypto';
import { glob, mkdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../config.ts';
import { Problem } from '../problem.ts';
import type { LocalFile } from './storage.ts';
import { type Signed, writeSigned } from './write-signed.ts';

const ABANDONED_AFTER_MS = 12 * 60 * 60_000;

export type ReceivedFile = LocalFile & Signed;

/** Short-lived files, beside the stored ones so that keeping one is a rename. */
export class Scratch {
  readonly folder: string;
  private readonly maxBytes: number;

  constructor({ dataDir, maxUploadBytes }: Config) {
    this.folder = join(dataDir, 'scratch');
    this.maxBytes = maxUploadBytes;
  }

  /** A path to write to. Disposal removes the file. */
  async file(): Promise<LocalFile> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const path = join(this.folder, randomUUID());
    return { path, [Symbol.asyncDispose]: () => rm(path, { force: true }) };
  }

  /** Writes a stream to a scratch file while signing it. */
  async receive(content: AsyncIterable<Uint8Array>, declaredSize = 0): Promise<ReceivedFile> {
    this.checkSize(declaredSize);
    const file = await this.file();
    try {
      return { ...file, ...(await writeSigned(content, file.path, { onSize: (size) => this.checkSize(size) })) };
    } catch (error) {
      await file[Symbol.asyncDispose]();
      throw error;
    }
  }

  /** Removes what killed processes left behind. Others may share the folder, so only age shows that a file is unused. */
  async removeAbandoned(): Promise<void> {
    for await (const path of glob('*', { cwd: this.folder })) {
      const stats = await stat(join(this.folder, path), { throwIfNoEntry: false });
      if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS)
        await rm(join(this.folder, path), { force: true, recursive: true });
    }
  }

  private checkSize(size: number): void {
    if (size <= this.maxBytes) return;
    const message = `The file is over the limit of ${this.maxBytes / 2 ** 20} MB. Split or compress it, or raise GOLDKEY_MAX_UPLOAD_MB.`;
    throw new Problem('too-large', 'too-large', message);
  }
}
