import { buffer } from 'node:stream/consumers';
import { unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { messageOf, Problem } from '../../platform/problem.ts';
import { type Cell, Timestamp } from '../cell.ts';
import { LIMITS } from '../limits.ts';
import { excerpt, pastLimit, tooManyColumns, unreadable } from '../problems.ts';
import { readBytes, type Source } from '../source.ts';
import { DAY_MS } from '../values/days.ts';

export interface Sheet {
  name: string;
  rows: Cell[][];
}

const SHEET_PATH = /^xl\/worksheets\/[^/]+\.xml$/;
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const ERROR_CELL = /(<(?:\w+:)?c [^<>]*?)\bt="e"/g;
const ROW = /<(?:\w+:)?row [^<>]*?\br="(\d+)"/g;
const LAST_ROW = 1_048_576;
const tooLarge = () => pastLimit('The unpacked workbook', LIMITS.workbookBytes, 'bytes', 'Save it as CSV.');

async function* limitedBytes(source: Source): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const { content } of readBytes(source)) {
    bytes += content.length;
    if (bytes > LIMITS.workbookBytes) throw tooLarge();
    yield content;
  }
}

/** The library fills every gap in a sheet, so one stray cell far out would take all memory. */
function cellCount(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, row] of xml.matchAll(ROW)) if (Number(row) > LAST_ROW) throw pastLimit('A sheet', LAST_ROW, 'rows');
  for (const [, letters, row] of xml.matchAll(FILLED_CELL)) {
    let column = 0;
    for (const letter of letters!) column = column * 26 + Number.parseInt(letter, 36) - 9;
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  if (columns > LIMITS.columns) throw tooManyColumns();
  return rows * columns;
}

/** Checks the limits, which the library does not, and keeps error cells, which it would read as empty, as text. */
function prepare(archive: Buffer): { archive: Buffer; epoch: number } {
  let [bytes, cells] = [0, 0];
  const parts = unzipSync(archive, {
    filter({ name, originalSize }) {
      if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
      bytes += originalSize;
      if (bytes > LIMITS.workbookBytes) throw tooLarge();
      return true;
    },
  });
  const textOf = (part: Uint8Array) => Buffer.from(part.buffer, part.byteOffset, part.length).toString('latin1');
  const index = parts['xl/workbook.xml'];
  if (!index) throw unreadable('unknown-format', 'The file is a zip archive but no xlsx workbook. Send what it holds.');
  for (const [name, part] of Object.entries(parts).filter(([path]) => SHEET_PATH.test(path))) {
    const xml = textOf(part);
    cells += cellCount(xml);
    if (cells > LIMITS.sheetCells) throw pastLimit('The workbook', LIMITS.sheetCells, 'cells', 'Save it as CSV.');
    parts[name] = Buffer.from(xml.replaceAll(ERROR_CELL, '$1t="str"'), 'latin1');
  }
  const epoch = /date1904="(1|true)"/.test(textOf(index)) ? Date.UTC(1904, 0) : Date.UTC(1899, 11, 30);
  return { archive: Buffer.from(zipSync(parts, { level: 0 })), epoch };
}

function cellOf(value: unknown, epoch: number): Cell {
  if (typeof value === 'boolean') return String(value);
  if (!(value instanceof Date)) return value as Cell;
  // The library rounds down a fraction of a day, which can leave a whole second a millisecond short.
  const time = value.getTime() + Number(value.getUTCMilliseconds() === 999);
  // Times of day and durations are stored as dates just after the epoch.
  if (!(time >= epoch && time < epoch + 365 * DAY_MS)) return new Timestamp(time, false);
  const minutesAndSeconds = new Date(time).toISOString().slice(13, -1).replace('.000', '');
  return `${Math.floor((time - epoch) / 3_600_000)}${minutesAndSeconds}`;
}

/** Every sheet of an xlsx file. Rows keep their positions, and all in a sheet have one length. */
export async function readWorkbook(source: Source): Promise<Sheet[]> {
  const bytes = await buffer(limitedBytes(source));
  try {
    const { archive, epoch } = prepare(bytes);
    const sheets = await readXlsxFile(archive);
    if (sheets.length > LIMITS.sheets) throw pastLimit('The workbook', LIMITS.sheets, 'sheets');
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map((value) => cellOf(value, epoch))),
    }));
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw unreadable('damaged-file', `The workbook is cut off or damaged: ${excerpt(messageOf(error))}.`);
  }
}
