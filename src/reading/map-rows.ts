import type { Cell } from './cell.ts';
import { type ChunkMapper, mapChunks, type MappedChunk } from './map-chunks.ts';
import type { RowChunk, Table } from './table.ts';
import { BadValue } from './values/bad-value.ts';

/** Gives undefined to leave the row out, and throws a `BadValue` if it is a bad row. */
export type RowMapper<Row> = (cells: Cell[], line: number) => Row | undefined;

const rowByRow =
  <Row>(mapRow: RowMapper<Row>): ChunkMapper<{ rows: Row[] }> =>
  (grid, refuse) => {
    const rows: Row[] = [];
    for (let at = 0; at < grid.rows.length; at++) {
      try {
        const row = mapRow(grid.rows[at]!, grid.lines[at]!);
        if (row !== undefined) rows.push(row);
      } catch (error) {
        if (!(error instanceof BadValue)) throw error;
        refuse(grid.lines[at]!, error);
      }
    }
    return { rows };
  };

/** Like `mapChunks`, for callers that want an object for each row. */
export const mapRows = <Row>(
  open: () => AsyncIterable<RowChunk>,
  mapperFor: (table: Table) => RowMapper<Row>,
): AsyncGenerator<MappedChunk<{ rows: Row[] }>> => mapChunks(open, (table) => rowByRow(mapperFor(table)));
