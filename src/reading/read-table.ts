import { readCsv } from './formats/csv.ts';
import type { ReadingOptions } from './options.ts';
import { emptyFile } from './problems.ts';
import { openSource, readHead } from './source.ts';
import type { ColumnRequest, RowChunk } from './table.ts';

const HEAD_LENGTH = 60_000;

/** The rows of a file in any format, in chunks. A file that cannot be read throws a `Problem`. */
export async function* readTable(
  path: string,
  request: ColumnRequest,
  options: ReadingOptions = {},
): AsyncGenerator<RowChunk> {
  const source = await openSource(path);
  const text = await readHead(source, options.encoding, HEAD_LENGTH);
  const head = { text, isWhole: text.length < HEAD_LENGTH };
  if (head.isWhole && text.trim() === '') throw emptyFile();
  yield* readCsv(source, head, request, options);
}
