import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { printable } from './output.ts';

/** `-` is standard output. A file has another name until it is whole, so that a broken download never passes for it. */
export async function saveDownload(content: Readable, path: string): Promise<void> {
  if (path === '-') return pipeline(content, process.stdout);
  const partial = `${path}.${process.pid}.part`;
  try {
    await pipeline(content, createWriteStream(partial));
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
  console.error(`Wrote ${printable(path)}.`);
}
