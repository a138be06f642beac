import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

export interface Signed {
  size: number;
  /** SHA-256, in hex. */
  signature: string;
}

/** Writes a private file, and signs it on the way. `onSize` may throw to stop a file that grows too large. */
export async function writeSigned(
  content: AsyncIterable<Uint8Array>,
  path: string,
  { flush = false, onSize }: { flush?: boolean; onSize?: (size: number) => void } = {},
): Promise<Signed> {
  const hash = createHash('sha256');
  let size = 0;
  async function* signed() {
    for await (const chunk of content) {
      size += chunk.length;
      onSize?.(size);
      hash.update(chunk);
      yield chunk;
    }
  }
  await pipeline(signed, createWriteStream(path, { mode: 0o600, highWaterMark: 2 ** 22, flush }));
  return { size, signature: hash.digest('hex') };
}
