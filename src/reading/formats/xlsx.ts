import { looseName } from '../column-names.ts';
import { ALL_SHEETS, type ReadingOptions } from '../options.ts';
import { emptyFile, quoted, quotedList, unreadable } from '../problems.ts';
import type { Source } from '../source.ts';
import { type ColumnRequest, type RowChunk, sheetLine } from '../table.ts';
import { compareHeaders, findHeader, type Header } from './header.ts';
import { TableBody } from './table-body.ts';
import { readWorkbook, type Sheet } from './workbook.ts';

const CHUNK_ROWS = 1000;

interface HeadedSheet extends Sheet {
  header: Header;
}

function withHeaders(sheets: Sheet[], request: ColumnRequest, options: ReadingOptions): HeadedSheet[] {
  return sheets.flatMap((sheet) => {
    const grid = { rows: sheet.rows, lines: sheet.rows.map((_, index) => index + 1) };
    const header = findHeader(grid, request, options);
    return header ? [{ ...sheet, header }] : [];
  });
}

/** Sheets with most of the best one's columns are data too: one with a misspelt column is reported, not passed over. */
function dataSheets(sheets: HeadedSheet[]): HeadedSheet[] {
  const [best] = sheets.toSorted((one, other) => compareHeaders(one.header, other.header));
  if (!best) return [];
  const names = new Set(best.header.columns.filter(Boolean).map(looseName));
  const isAlike = ({ header }: HeadedSheet) =>
    best.header.found > 0
      ? header.found * 2 > best.header.found
      : header.columns.filter((column) => names.has(looseName(column))).length * 2 > names.size;
  return sheets.filter(isAlike);
}

function chooseSheets(sheets: Sheet[], request: ColumnRequest, options: ReadingOptions): HeadedSheet[] {
  const { sheets: names } = options;
  if (names && !names.includes(ALL_SHEETS)) {
    const isNamed = (sheet: Sheet, name: string) => sheet.name.trim().toLowerCase() === name.trim().toLowerCase();
    const missing = names.find((name) => !sheets.some((sheet) => isNamed(sheet, name)));
    const named = sheets.filter((sheet) => names.some((name) => isNamed(sheet, name)));
    if (missing === undefined) return withHeaders(named, request, options);
    const present = quotedList(sheets.map(({ name }) => name));
    throw unreadable('missing-sheet', `The workbook has no sheet ${quoted(missing)}. Its sheets are ${present}.`);
  }
  const chosen = dataSheets(withHeaders(sheets, request, options));
  if (names || chosen.length <= 1) return chosen;
  const advice = `Set format.sheets to those to read, or to ["${ALL_SHEETS}"] for all.`;
  throw unreadable('ambiguous', `The sheets ${quotedList(chosen.map(({ name }) => name))} all hold data. ${advice}`, {
    setting: 'format.sheets',
  });
}

export async function* readXlsx(
  source: Source,
  request: ColumnRequest,
  options: ReadingOptions,
): AsyncGenerator<RowChunk> {
  const sheets = chooseSheets(await readWorkbook(source), request, options);
  if (sheets.length === 0) throw emptyFile();
  for (const [index, { name, rows, header }] of sheets.entries()) {
    const body = new TableBody({ ...header, line: sheetLine(index, header.line) }, request, options, name);
    for (let start = 0; start < rows.length; start += CHUNK_ROWS) {
      const part = rows.slice(start, start + CHUNK_ROWS);
      const lines = part.map((_, offset) => sheetLine(index, start + offset + 1));
      yield body.take({ rows: part, lines }, (index + start / rows.length) / sheets.length);
    }
    yield body.finish((index + 1) / sheets.length);
  }
}
