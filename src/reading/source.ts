import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip, createZstdDecompress } from 'node:zlib';
import { messageOf } from '../platform/problem.ts';
import { LIMITS } from './limits.ts';
import { pastLimit, unreadable } from './problems.ts';

/** Small enough that V8 keeps a block's text among its ordinary objects, and drops its rows before it must move them. */
export const BLOCK_BYTES = 96 * 1024;

const COMPRESSIONS = [
  { name: 'gzip', magic: '1f8b', unpacker: createGunzip },
  { name: 'zstd', magic: '28b52ffd', unpacker: createZstdDecompress },
];

type Compression = (typeof COMPRESSIONS)[number];

/** The unpacked content of a file, which can be read any number of times. */
export interface Source {
  path: string;
  size: number;
  compression: Compression | undefined;
}

export interface Block<Content> {
  content: Content;
  progress: number;
}

export interface Head {
  text: string;
  isWhole: boolean;
}

export async function openSource(path: string): Promise<Source> {
  await using file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4));
  const compression = COMPRESSIONS.find(({ magic }) => buffer.toString('hex').startsWith(magic));
  return { path, size: (await stat(path)).size, compression };
}

export async function* readBytes({ path, size, compression }: Source): AsyncGenerator<Block<Buffer>> {
  const file = createReadStream(path, { highWaterMark: BLOCK_BYTES });
  // A failure anywhere in the pipeline surfaces where its last stream is read.
  const stream: Readable = compression
    ? pipeline(file, compression.unpacker({ chunkSize: BLOCK_BYTES }), () => {})
    : file;
  const mostBytes = Math.max(LIMITS.unpackedBytes, size * LIMITS.unpackRatio);
  let bytes = 0;
  try {
    for await (const content of stream as AsyncIterable<Buffer>) {
      bytes += content.length;
      if (bytes > mostBytes) break;
      yield { content, progress: file.bytesRead / size };
    }
  } catch (error) {
    if (!compression || (error instanceof Error && 'syscall' in error)) throw error;
    throw unreadable('damaged-file', `The ${compression.name} file is cut off or damaged: ${messageOf(error)}.`);
  }
  if (bytes > mostBytes) throw pastLimit('The unpacked file', mostBytes, 'bytes', 'Send it uncompressed.');
}

/** The file as text, in which every line end is `\n`. */
export async function* readText(source: Source, encoding = 'utf-8'): AsyncGenerator<Block<string>> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const decode = (bytes?: Buffer) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      const advice = 'Name its encoding in format.encoding, such as "windows-1252" or "utf-16le".';
      const cause = bytes ? `is not ${encoding} text. ${advice}` : 'is cut off in the middle of a character.';
      throw unreadable('wrong-encoding', `The file ${cause}`);
    }
  };
  let endedInReturn = false;
  for await (const { content, progress } of readBytes(source)) {
    const decoded = decode(content);
    const text = endedInReturn && decoded.startsWith('\n') ? decoded.slice(1) : decoded;
    endedInReturn = decoded.endsWith('\r');
    yield { content: text.includes('\r') ? text.replaceAll(/\r\n?/g, '\n') : text, progress };
  }
  decode();
}

/** The start of a text file: enough to find its header, or to hold its first line. */
export async function readHead(source: Source, encoding: string | undefined): Promise<Head> {
  let text = '';
  let lineEnds = 0;
  for await (const { content } of readText(source, encoding)) {
    text += content;
    lineEnds += countLineEnds(content);
    if (lineEnds > LIMITS.headerSearchRows || text.length > LIMITS.rowLength) return { text, isWhole: false };
  }
  return { text, isWhole: true };
}

export function countLineEnds(text: string, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
