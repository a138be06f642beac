import type { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { create as contentDisposition } from 'content-disposition';
import { log } from '../log.ts';

/** An answer that a browser saves under `filename` and never displays. */
export function download(content: Readable, filename: string, type = 'application/octet-stream'): StreamableFile {
  content.on('error', (err) => log.warn({ err }, 'A download was cut short'));
  return new StreamableFile(content, { type, disposition: contentDisposition(filename.toWellFormed()) });
}
