import { randomInt } from 'node:crypto';
import { withRoom } from '../platform/typed-arrays.ts';
import { type Cell, cellText } from './cell.ts';
import type { RowReader } from './value-source.ts';

/** The words that an entry starts with. Its texts follow in UTF-8, padded with zeros. */
export const HASH = 0;
export const LENGTH = 1;
export const CODE = 2;
export const TEXTS = 3;

/** Ends each text. Readers refuse a text that holds it, so two good rows that differ are never spelt alike. */
const END = '\u001F';
/** A row with a longer text has no spelling. */
const LONGEST_TEXT = 2000;
/** So that no file can be made whose spellings all have one hash. */
const SEED = randomInt(2 ** 31);

/** What the rows of a chunk say in a few of their cells, as entries for `Spellings`. */
export class SpeltRows {
  words = new Int32Array(0);
  /** Where each row's entry starts. */
  starts = new Int32Array(0);
  /** The characters in the texts of each row that has no spelling. */
  readonly tooLong = new Map<number, number>();
  private bytes = new Uint8Array(0);

  spell(rows: Cell[][], cells: RowReader<Cell>[]): void {
    // Node copies one long text into bytes much faster than JavaScript reads the characters of many short ones.
    let all = '';
    const ends = new Int32Array(rows.length);
    this.tooLong.clear();
    for (let row = 0; row < rows.length; row++) {
      for (let at = 0; at < cells.length; at++) {
        const text = cellText(cells[at]!(rows[row]!));
        if (text.length <= LONGEST_TEXT) all += text;
        else this.tooLong.set(row, text.length + (this.tooLong.get(row) ?? 0));
        all += END;
      }
      ends[row] = all.length;
    }
    this.bytes = withRoom(this.bytes, 3 * all.length + 4);
    const size = Buffer.from(this.bytes.buffer).write(all);
    this.makeEntries(size === all.length ? ends : inBytes(all, ends), size);
  }

  private makeEntries(ends: Int32Array, size: number): void {
    const view = new DataView(this.bytes.buffer);
    const words = (this.words = withRoom(this.words, (size >> 2) + (TEXTS + 1) * ends.length));
    const starts = (this.starts = new Int32Array(ends.length));
    for (let row = 0, at = 0, next = 0; row < ends.length; row++) {
      const start = (starts[row] = next);
      const end = ends[row]!;
      let hash = SEED;
      for (next += TEXTS; at < end; at += 4) {
        const word = view.getInt32(at, true) & (end - at >= 4 ? -1 : (1 << (8 * (end - at))) - 1);
        words[next++] = word;
        hash = Math.imul(hash ^ word, 0x9e3779b1);
        hash ^= hash >>> 15;
      }
      at = end;
      words[start + HASH] = Math.imul(hash, 0x85ebca6b);
      words[start + LENGTH] = next - start;
    }
  }
}

/** Turns rising places in a text into the same places in its UTF-8. */
function inBytes(text: string, places: Int32Array): Int32Array {
  let bytes = 0;
  return places.map((place, at) => (bytes += Buffer.byteLength(text.slice(at > 0 ? places[at - 1] : 0, place))));
}
