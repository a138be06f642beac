import Papa from 'papaparse';
import { LIMITS } from '../limits.ts';
import type { ReadingOptions } from '../options.ts';
import { cutOff, pastLimit, unreadable } from '../problems.ts';
import { countLineEnds, type Head, readText, type Source } from '../source.ts';
import type { ColumnRequest, RowChunk } from '../table.ts';
import { compareHeaders, findHeader, type Grid } from './header.ts';
import { TableBody } from './table-body.ts';

const SEPARATORS = [',', '\t', ';', '|'];
const QUOTE_ADVICE = 'If quotes in this file are ordinary text, set format.quote to "none".';

/** Splits blocks of text into rows, and keeps count of the lines. */
class RowSplitter {
  readonly #parser: Papa.Parser;
  #rest = '';
  nextLine = 1;

  constructor(delimiter: string, quoteChar = '"') {
    this.#parser = new Papa.Parser({ delimiter, quoteChar, newline: '\n', fastMode: quoteChar === 'none' });
  }

  split(block: string, isLast: boolean): Grid & { fault?: Papa.ParseError } {
    const text = this.#rest + block;
    const { data: rows, errors, meta } = this.#parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;
    const hasLongRows = countLineEnds(text, meta.cursor) !== rows.length;
    const lines = rows.map((row) => {
      const line = this.nextLine++;
      if (hasLongRows) for (const field of row) this.nextLine += countLineEnds(field);
      return line;
    });
    this.#rest = text.slice(meta.cursor);
    if (this.#rest.length > LIMITS.rowLength) {
      const advice = this.#rest.includes('\n') ? `A quote may be left open. ${QUOTE_ADVICE}` : '';
      throw pastLimit(`The row at line ${this.nextLine}`, LIMITS.rowLength, 'characters', advice);
    }
    // A fault in the unfinished last row may only be the block's edge. That row is split again with the next block.
    return { rows, lines, fault: errors.find(({ row = 0 }) => row < rows.length) };
  }
}

function chooseLayout(head: Head, request: ColumnRequest, options: ReadingOptions) {
  const layouts = (options.separator === undefined ? SEPARATORS : [options.separator]).flatMap((separator) => {
    const grid = new RowSplitter(separator, options.quote).split(head.text, head.isWhole);
    const header = findHeader(grid, request, options);
    return header ? [{ separator, header }] : [];
  });
  const [layout, rival] = layouts.toSorted((one, other) => compareHeaders(one.header, other.header));
  if (!layout) throw unreadable('no-header', 'The file has no header. Set format.headerRow to the line that holds it.');
  if (rival && rival.header.tidiness > 0 && compareHeaders(layout.header, rival.header) === 0) {
    const separators = `${JSON.stringify(layout.separator)} or ${JSON.stringify(rival.separator)}`;
    throw unreadable('ambiguous', `The fields could be separated by ${separators}. Set format.separator.`);
  }
  return layout;
}

export async function* readCsv(
  source: Source,
  head: Head,
  request: ColumnRequest,
  options: ReadingOptions,
): AsyncGenerator<RowChunk> {
  const { separator, header } = chooseLayout(head, request, options);
  const body = new TableBody(header, request, options);
  const splitter = new RowSplitter(separator, options.quote);
  const take = (block: string, progress: number, isLast: boolean) => {
    const { fault, ...grid } = splitter.split(block, isLast);
    if (!fault) return body.take(grid, progress);
    // Where the row ends is unknown, so this cannot pass as one bad row.
    const line = grid.lines[fault.row ?? 0];
    const cause = fault.code === 'MissingQuotes' ? 'is never closed: is the file cut off?' : 'is closed too early.';
    throw unreadable('broken-quotes', `Line ${line}: a quoted field ${cause} ${QUOTE_ADVICE}`, { line });
  };
  for await (const { content, progress } of readText(source, options.encoding)) yield take(content, progress, false);
  const unendedLine = splitter.nextLine;
  for (const chunk of [take('', 1, true), body.finish(1)]) {
    if (chunk.bad.at(-1)?.line === unendedLine) throw cutOff(`in the middle of line ${unendedLine}`);
    yield chunk;
  }
}
