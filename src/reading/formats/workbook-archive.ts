import { unzipSync, zipSync } from 'fflate';
import { LIMITS } from '../limits.ts';
import { pastLimit, tooManyColumns, unreadable } from '../problems.ts';

// The library checks no limits, and misreads or fails on some ordinary workbooks. It gets a mended copy.

/** Cells of one column that are merged, counted from 0. */
export interface Merge {
  column: number;
  firstRow: number;
  lastRow: number;
}

export interface MendedArchive {
  archive: Buffer;
  /** The day from which dates are counted. */
  epoch: number;
  /** For each sheet, in the workbook's order. */
  merges: Merge[][];
}

const INDEX = 'xl/workbook.xml';
const RELATIONS = 'xl/_rels/workbook.xml.rels';
const LAST_ROW = 1_048_576;

const SHEET = /<(?:\w+:)?sheet [^<>]*?:id="([^"]*)"[^<>]*?(?:\/>|><\/(?:\w+:)?sheet>)/g;
const RELATION = /<(?:\w+:)?Relationship [^<>]*>/g;
const ROW = /<(?:\w+:)?row [^<>]*?\br="(\d+)"/g;
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const MERGE = /<(?:\w+:)?mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g;
const ERROR_CELL = /(<(?:\w+:)?c [^<>]*?)\bt="e"/g;
const ISO_DATE_CELL = /\bt="d"([^<>]*><(?:\w+:)?v>[^<]*?)(?:T00:00:00(?:\.0+)?)?Z?(?=<)/g;
const UNCALCULATED_CELL = /<c (?![^<>]*t="str")[^<>]*?\b(r="\w+")[^<>]*><f>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g;

export const workbookTooLarge = () =>
  pastLimit('The unpacked workbook', LIMITS.workbookBytes, 'bytes', 'Save it as CSV.');

/** A is 1. */
function columnNumber(letters: string): number {
  let column = 0;
  for (const letter of letters) column = column * 26 + Number.parseInt(letter, 36) - 9;
  return column;
}

/** The library fills every gap in a sheet, so one stray cell far out would take all memory. */
function cellCount(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, row] of xml.matchAll(ROW)) if (Number(row) > LAST_ROW) throw pastLimit('A sheet', LAST_ROW, 'rows');
  for (const [, letters, row] of xml.matchAll(FILLED_CELL)) {
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters!))];
  }
  if (columns > LIMITS.columns) throw tooManyColumns();
  return rows * columns;
}

/** Errors and formulas with no result would be read as empty, and ISO dates in the zone of the process. */
const withTextCells = (xml: string) =>
  xml
    .replaceAll(ERROR_CELL, '$1t="str"')
    .replaceAll(ISO_DATE_CELL, 't="str"$1')
    .replaceAll(UNCALCULATED_CELL, '<c $1 t="str"><v>=$2</v></c>');

const mergesIn = (xml: string): Merge[] =>
  Array.from(xml.matchAll(MERGE), ([, letters, first, last]) => ({
    column: columnNumber(letters!) - 1,
    firstRow: Number(first) - 1,
    lastRow: Number(last) - 1,
  }));

/** The path of each sheet that has cells, as a chart's has not, by its relation's id. */
function worksheetPaths(relations: string): Map<string | undefined, string> {
  const paths = new Map<string | undefined, string>();
  for (const [tag] of relations.matchAll(RELATION)) {
    const attribute = (name: string) => new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];
    const target = attribute('Target') ?? '';
    const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
    if (attribute('Type')?.endsWith('/worksheet')) paths.set(attribute('Id'), path);
  }
  return paths;
}

function unpack(archive: Buffer): Record<string, Uint8Array> {
  let bytes = 0;
  return unzipSync(archive, {
    filter({ name, originalSize }) {
      if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
      bytes += originalSize;
      if (bytes > LIMITS.workbookBytes) throw workbookTooLarge();
      return true;
    },
  });
}

export function mendArchive(archive: Buffer): MendedArchive {
  const parts = unpack(archive);
  if (!parts[INDEX]) {
    throw unreadable('unknown-format', 'The file is a zip archive but no xlsx workbook. Send what it holds.');
  }
  const textAt = (path: string) => Buffer.from(parts[path] ?? []).toString('latin1');
  const paths = worksheetPaths(textAt(RELATIONS));
  const index = textAt(INDEX)
    .replaceAll(SHEET, (tag, id: string) => (paths.has(id) ? tag : ''))
    .replace('date1904="true"', 'date1904="1"');
  parts[INDEX] = Buffer.from(index, 'latin1');
  const sheetPaths = Array.from(index.matchAll(SHEET), ([, id]) => paths.get(id)!);
  if (sheetPaths.length > LIMITS.sheets) throw pastLimit('The workbook', LIMITS.sheets, 'sheets');

  let cells = 0;
  const merges = sheetPaths.map((path) => {
    const xml = textAt(path);
    cells += cellCount(xml);
    if (cells > LIMITS.sheetCells) throw pastLimit('The workbook', LIMITS.sheetCells, 'cells', 'Save it as CSV.');
    parts[path] &&= Buffer.from(withTextCells(xml), 'latin1');
    return mergesIn(xml);
  });
  const epoch = index.includes('date1904="1"') ? Date.UTC(1904, 0) : Date.UTC(1899, 11, 30);
  return { archive: Buffer.from(zipSync(parts, { level: 0 })), epoch, merges };
}
