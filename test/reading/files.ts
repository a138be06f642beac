import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { cellText } from '../../src/reading/cell.ts';
import type { ReadingOptions } from '../../src/reading/options.ts';
import { readTable } from '../../src/reading/read-table.ts';
import { describeBadRow } from '../../src/reading/table.ts';
import { cellReader } from '../../src/reading/value-source.ts';

export type Content = string | Uint8Array;

/** The path of a new file. Like a kept raw file, it has no extension. */
export function fileOf(content: Content): string {
  const path = join(process.env.TEST_FOLDER!, randomUUID());
  writeFileSync(path, content);
  return path;
}

/** The named columns as text. */
export async function read(content: Content, columns: string[], options: ReadingOptions = {}) {
  const result = { rows: [] as string[][], lines: [] as number[], bad: [] as string[], progress: [] as number[] };
  for await (const { table, rows, lines, bad, progress } of readTable(
    fileOf(content),
    { required: columns },
    options,
  )) {
    const readers = columns.map((column) => cellReader(column, { table }));
    for (const row of rows) result.rows.push(readers.map((cell) => cellText(cell(row))));
    for (const line of lines) result.lines.push(line);
    result.bad.push(...bad.map(describeBadRow));
    result.progress.push(progress);
  }
  return result;
}

export const refusal = (code: string, message: string | RegExp = '') => ({
  code,
  message: typeof message === 'string' ? expect.stringContaining(message) : expect.stringMatching(message),
});

export type SheetCell = string | number | null | { serial: number } | { error: string };

function cellXml(cell: SheetCell, address: string): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'string') {
    const text = cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
  }
  if ('error' in cell) return `<c r="${address}" t="e"><v>${cell.error}</v></c>`;
  return `<c r="${address}" s="1"><v>${cell.serial}</v></c>`;
}

function sheetXml(rows: SheetCell[][] | string): string {
  const rowXml = (row: SheetCell[], index: number) =>
    `<row r="${index + 1}">${row.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (index + 1))).join('')}</row>`;
  return `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData></worksheet>`;
}

/** An xlsx file. A sheet is its rows, or their XML. */
export function workbook(sheets: Record<string, SheetCell[][] | string>, { date1904 = false } = {}): Uint8Array {
  const names = Object.keys(sheets);
  const relation = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const relations = names.map((_, index) => relation(`r${index}`, 'worksheet', `worksheets/sheet${index}.xml`));
  const list = names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`);
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="r"><workbookPr date1904="${Number(date1904)}"/><sheets>${list.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${relations.join('')}${relation('s', 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ...Object.fromEntries(names.map((name, index) => [`xl/worksheets/sheet${index}.xml`, sheetXml(sheets[name]!)])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

/** A workbook in whose parts some XML is replaced. */
export function edited(file: Uint8Array, ...edits: [string, string][]): Uint8Array {
  const edit = (xml: string) => edits.reduce((text, [from, to]) => text.replace(from, to), xml);
  const parts = Object.entries(unzipSync(file)).map(([path, part]) => [path, strToU8(edit(strFromU8(part)))]);
  return zipSync(Object.fromEntries(parts));
}
