import type { Grid } from './formats/header.ts';
import { unreadable } from './problems.ts';
import { type BadRow, describeBadRow, placeIn, type RowChunk, type Table } from './table.ts';
import type { BadValue, Doubt } from './values/bad-value.ts';

/** Reports the row at a line as bad. */
export type Refuse = (line: number, cause: BadValue) => void;

/** Makes something of the rows that it can read, and refuses the others. It may be given the same rows again. */
export type ChunkMapper<Mapped> = (grid: Grid, refuse: Refuse) => Mapped;

export type MappedChunk<Mapped> = Mapped & Pick<RowChunk, 'table' | 'bad' | 'progress'>;

interface Attempt<Mapped> {
  mapped: MappedChunk<Mapped>;
  /** The first row that can be read in two ways. */
  unsettled?: { bad: BadRow; doubt: Doubt };
}

function attempt<Mapped>(chunk: RowChunk, map: ChunkMapper<Mapped>): Attempt<Mapped> {
  const { table, progress } = chunk;
  const bad = [...chunk.bad];
  let unsettled: Attempt<Mapped>['unsettled'];
  const mapped = map(chunk, (line, { found, expected, doubt }) => {
    const badRow = { ...placeIn(table, line), value: '', ...found, expected };
    bad.push(badRow);
    if (doubt && line < (unsettled?.bad.line ?? Infinity)) unsettled = { bad: badRow, doubt };
  });
  bad.sort((one, other) => one.line - other.line);
  return { mapped: { ...mapped, table, bad, progress }, unsettled };
}

/**
 * Maps the chunks of a file. At a value that can be read in two ways, it opens the file a second time and looks for
 * one in the same column that settles the matter. If there is none, the whole file is refused.
 */
export async function* mapChunks<Mapped>(
  open: () => AsyncIterable<RowChunk>,
  mapperFor: (table: Table) => ChunkMapper<Mapped>,
): AsyncGenerator<MappedChunk<Mapped>> {
  // Both openings share one mapper for each table, since it is the mapper that learns a column's notation.
  const mappers = new Map<string | undefined, ChunkMapper<Mapped>>();
  const map = (chunk: RowChunk) =>
    attempt(
      chunk,
      mappers.getOrInsertComputed(chunk.table.sheet, () => mapperFor(chunk.table)),
    );
  const lookAhead = async (doubt: Doubt) => {
    for await (const chunk of open()) {
      map(chunk);
      if (doubt.isNarrowed()) return true;
    }
    return false;
  };
  for await (const chunk of open()) {
    let { mapped, unsettled } = map(chunk);
    while (unsettled) {
      const { bad, doubt } = unsettled;
      const canRetry = doubt.canSettle && (doubt.isNarrowed() || (await lookAhead(doubt)));
      if (!canRetry) throw unreadable('ambiguous', describeBadRow(bad), { line: bad.line, column: bad.column });
      ({ mapped, unsettled } = map(chunk));
    }
    yield mapped;
  }
}
