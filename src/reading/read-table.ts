import { readCsv } from './formats/csv.ts';
import { readJsonDocument } from './formats/json-document.ts';
import { parseRecord, readJsonLines } from './formats/json-lines.ts';
import { pathReader, readRecords } from './formats/records.ts';
import type { FileType, ReadingOptions } from './options.ts';
import { emptyFile, unreadable } from './problems.ts';
import { type Head, openSource, readBytes, readHead, type Source } from './source.ts';
import type { ColumnRequest, RowChunk } from './table.ts';

const UNPACK = 'Unpack it, or use gzip or zstd.';
/** Without these, such a file would be refused as text in another encoding. */
const OTHER_TYPES = new Map([
  ['d0cf11e0', 'an xls workbook, or has a password. Save it as plain xlsx or CSV.'],
  ['425a6839', `packed with bzip2. ${UNPACK}`],
  ['fd377a58', `packed with xz. ${UNPACK}`],
  ['377abcaf', `a 7z archive. ${UNPACK}`],
]);
const BINARY_TYPES = new Map<string, FileType>([
  ['504b0304', 'xlsx'],
  ['50415231', 'parquet'],
]);

async function binaryType(source: Source): Promise<FileType | undefined> {
  await using blocks = readBytes(source);
  const magic = (await blocks.next()).value?.content.toString('hex', 0, 4);
  if (OTHER_TYPES.has(magic)) throw unreadable('unknown-format', `The file is ${OTHER_TYPES.get(magic)}`);
  return BINARY_TYPES.get(magic);
}

function textType(head: Head, request: ColumnRequest, options: ReadingOptions): FileType {
  // JSON under a comment or in a code fence is still refused as JSON, which gives the more useful message.
  const text = head.text.replace(/^(?:\/\/|```).*\n/, '');
  if (/^\s*\[\s*[[\]{]/.test(text)) return 'json';
  if (!/^\s*\{\s*["}]/.test(text)) return 'csv';
  if (options.rows !== undefined) return 'json';
  const [first = '', second] = text.split('\n').filter((line) => line.trim() !== '');
  const record = parseRecord(first);
  // The first line may be the broken one.
  if (second !== undefined) return record || (first.trimEnd().endsWith('}') && parseRecord(second)) ? 'jsonl' : 'json';
  // One line is a row if it has the columns, and otherwise a document with the rows inside.
  const hasColumns =
    request.required.length > 0 && request.required.every((name) => pathReader(name)(record) !== undefined);
  return hasColumns ? 'jsonl' : 'json';
}

/** The rows of a file in any format, in chunks. A file that cannot be read throws a `Problem`. */
export async function* readTable(
  path: string,
  request: ColumnRequest,
  options: ReadingOptions = {},
): AsyncGenerator<RowChunk> {
  const source = await openSource(path);
  const binary = options.type ?? (await binaryType(source));
  // These two libraries take longer to load than a small text file takes to read.
  if (binary === 'xlsx') return yield* (await import('./formats/xlsx.ts')).readXlsx(source, request, options);
  if (binary === 'parquet') return yield* (await import('./formats/parquet.ts')).readParquet(source, request);
  const head = await readHead(source, options.encoding);
  if (head.isWhole && head.text.trim() === '') throw emptyFile();
  const type = options.type ?? textType(head, request, options);
  if (type === 'csv') yield* readCsv(source, head, request, options);
  else if (type === 'json') yield* readRecords(() => readJsonDocument(source, options), request, true);
  else yield* readRecords(() => readJsonLines(source, options), request, false);
}
