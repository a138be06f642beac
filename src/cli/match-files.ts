import { readMasterFile } from '../master/master-file.ts';
import { Matcher, type Reference } from '../matching/index.ts';
import { isPartOfSeries, isSeries, type MasterRecord, seriesIdOf } from '../matching/master-record.ts';
import { Problem } from '../platform/problem.ts';
import { expectShortLivedObjects } from '../platform/short-lived-objects.ts';
import { cellText } from '../reading/cell.ts';
import { findColumn, missingColumn } from '../reading/column-names.ts';
import { mapRows } from '../reading/map-rows.ts';
import { quoted, unreadable } from '../reading/problems.ts';
import { readTable } from '../reading/read-table.ts';
import { describeBadRow } from '../reading/table.ts';
import { BadValue } from '../reading/values/bad-value.ts';

expectShortLivedObjects();

export const LABEL_COLUMN = 'master_id';
/** A feed needs one of these to name a product by. */
const PRODUCT_COLUMNS = ['title', 'code', 'episode', 'model'];

/** Says which of the command's files a problem is in. */
async function reading<Result>(path: string, read: (path: string) => Promise<Result>): Promise<Result> {
  try {
    return await read(path);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // These commands have no definition in which to name an encoding.
    const cause =
      error.code === 'wrong-encoding' ? 'The file is not whole UTF-8 text. Save it as UTF-8.' : error.message;
    throw Problem.from({ ...error.toJSON(), message: `${path}: ${cause}` });
  }
}

export const readMatcher = (masterPath: string): Promise<Matcher> =>
  reading(masterPath, async (path) => {
    const matcher = new Matcher();
    const seriesIds = new Map<string, string[]>();
    const parts: MasterRecord[] = [];
    for await (const { records } of readMasterFile(path)) {
      for (const record of records) {
        if (isSeries(record)) seriesIds.getOrInsert(record.title, []).push(record.id);
        if (isPartOfSeries(record)) parts.push(record);
        else matcher.upsert(record);
      }
    }
    for (const part of parts) {
      part.seriesId = seriesIdOf(part, (title) => seriesIds.get(title) ?? []);
      matcher.upsert(part);
    }
    return matcher;
  });

/** The rows of a file by their `ref`, with the other columns as fields. The label, if any, is kept apart. */
export const readReferences = (feedPath: string, required?: string): Promise<(Reference & { label: string })[]> =>
  reading(feedPath, async (path) => {
    const chunks = mapRows(
      () => readTable(path, { required: required ? ['ref', required] : ['ref'], all: true }),
      (table) => {
        const { columns } = table;
        if (!required && PRODUCT_COLUMNS.every((name) => findColumn(columns, name) < 0))
          throw missingColumn(table, 'title');
        const [ref, label] = [findColumn(columns, 'ref'), findColumn(columns, LABEL_COLUMN)];
        const others = [...columns.entries()].filter(([position]) => position !== ref && position !== label);
        return (cells) => {
          const id = cellText(cells[ref]).trim();
          if (id === '') throw new BadValue('a ref');
          const fields = Object.fromEntries(others.map(([position, name]) => [name, cellText(cells[position])]));
          return { id, fields, label: cellText(cells[label]).trim() };
        };
      },
    );
    const references = new Map<string, Reference & { label: string }>();
    for await (const { rows, bad } of chunks) {
      if (bad[0]) throw unreadable('bad-row', describeBadRow(bad[0]));
      for (const row of rows) {
        if (references.getOrInsert(row.id, row) !== row)
          throw unreadable('repeated-id', `Two rows have the ref ${quoted(row.id)}.`);
      }
    }
    return [...references.values()];
  });
