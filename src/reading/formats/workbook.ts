import { buffer } from 'node:stream/consumers';
import readXlsxFile from 'read-excel-file/node';
import { messageOf, Problem } from '../../platform/problem.ts';
import { type Cell, cellText, isBlank, MergedCell, Timestamp } from '../cell.ts';
import { LIMITS } from '../limits.ts';
import { excerpt, unreadable } from '../problems.ts';
import { readBytes, type Source } from '../source.ts';
import { DAY_MS } from '../values/days.ts';
import { mendArchive, type Merge, workbookTooLarge } from './workbook-archive.ts';

export interface Sheet {
  name: string;
  rows: Cell[][];
}

async function* limitedBytes(source: Source): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const { content } of readBytes(source)) {
    bytes += content.length;
    if (bytes > LIMITS.workbookBytes) throw workbookTooLarge();
    yield content;
  }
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

/** A value that is merged down over several rows belongs to each of them that holds anything else. */
function fillMerged(rows: Cell[][], merges: Merge[]): Cell[][] {
  for (const { column, firstRow, lastRow } of merges) {
    const cell = rows[firstRow]?.[column];
    if (isBlank(cell)) continue;
    const merged = new MergedCell(cellText(cell));
    for (const row of rows.slice(firstRow + 1, lastRow + 1)) if (!row.every(isBlank)) row[column] = merged;
  }
  return rows;
}

/** Every sheet of an xlsx file. Rows keep their positions, and all in a sheet have one length. */
export async function readWorkbook(source: Source): Promise<Sheet[]> {
  const bytes = await buffer(limitedBytes(source));
  try {
    const { archive, epoch, merges } = mendArchive(bytes);
    return (await readXlsxFile(archive)).map(({ sheet, data }, index) => {
      const rows = data.map((row) => row.map((value) => cellOf(value, epoch)));
      return { name: sheet, rows: fillMerged(rows, merges[index] ?? []) };
    });
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw unreadable('damaged-file', `The workbook is cut off or damaged: ${excerpt(messageOf(error))}.`);
  }
}
