import { looseName } from '../column-names.ts';
import { LIMITS } from '../limits.ts';
import type { ReadingOptions } from '../options.ts';
import { cutOff, excerpt, pastLimit, quoted, quotedList, tooDeep, unreadable } from '../problems.ts';
import { readText, type Source } from '../source.ts';
import { parseExactJson } from './exact-json.ts';
import { isRecord, type RecordChunk } from './records.ts';

// A document may be far larger than memory. This only finds where its rows begin and end; JSON.parse reads and checks
// each run of rows, and at the end the envelope: all that surrounds them.

const QUOTE = 34;
const COMMA = 44;
const BACKSLASH = 92;
/** `[` and `]`, and with this bit also `{` and `}`. */
const OPENER = 91;
const CLOSER = 93;
const CURLY_BIT = 32;

/** The position of the quote that ends the string opened at `start`, or -1. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return -1;
}

/** In a text that starts at an item of an array: the array's end, or else its last comma, or else -1. */
function endOfItems(text: string): number {
  let lastComma = -1;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      at = endOfString(text, at);
      if (at < 0) break;
    } else if (code === COMMA && depth === 0) lastComma = at;
    else if ((code & ~CURLY_BIT) === OPENER && ++depth > LIMITS.nesting) throw tooDeep();
    else if ((code & ~CURLY_BIT) === CLOSER && --depth < 0) return at;
  }
  return lastComma;
}

function parsePart(text: string, where: string): unknown {
  try {
    return parseExactJson(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const cause = excerpt(error.message.replace(/( in JSON)? at position .*/s, ''));
    throw unreadable('invalid-json', `The file is not valid JSON ${where}: ${cause}.`);
  }
}

class DocumentSplitter {
  readonly #rowsPath: string | undefined;
  /** The member that is being read in each open object, and null for each open array. */
  readonly #keys: (string | null)[] = [];
  readonly #arrayPaths = new Set<string>();
  #foundPath: string | undefined;
  #isInRows = false;
  #lastString = '""';
  #envelope = '';
  #rest = '';
  #count = 0;

  constructor(rowsPath: string | undefined) {
    this.#rowsPath = rowsPath;
  }

  split(block: string, progress: number): RecordChunk {
    const chunk: RecordChunk = { records: [], lines: [], bad: [], progress };
    this.#rest += block;
    for (let wasInRows; wasInRows !== this.#isInRows;) {
      wasInRows = this.#isInRows;
      if (wasInRows) this.#takeRows(chunk);
      else this.#takeEnvelope();
    }
    if (this.#rest.length > LIMITS.rowLength) throw pastLimit(`Row ${this.#count + 1}`, LIMITS.rowLength, 'characters');
    if (this.#envelope.length > LIMITS.envelopeLength) {
      throw pastLimit('What surrounds the rows', LIMITS.envelopeLength, 'characters', 'Check format.rows.');
    }
    return chunk;
  }

  finish(): RecordChunk {
    if (this.#keys.length > 0) throw cutOff(this.#isInRows ? `in row ${this.#count + 1}` : 'inside an object');
    const envelope = parsePart(this.#envelope + this.#rest, 'outside its rows');
    const chunk: RecordChunk = { records: [], lines: [], bad: [], progress: 1 };
    if (this.#foundPath !== undefined) return chunk;
    if (this.#rowsPath === undefined) return this.#add([envelope], chunk);
    const arrays = this.#arrayPaths.size > 0 ? ` It has arrays at ${quotedList([...this.#arrayPaths])}.` : '';
    throw unreadable('missing-rows', `The file has no array at ${quoted(this.#rowsPath)} (format.rows).${arrays}`);
  }

  #takeRows(chunk: RecordChunk): void {
    const end = endOfItems(this.#rest);
    if (end < 0) return;
    this.#add(parsePart(`[${this.#rest.slice(0, end)}]`, `from row ${this.#count + 1} on`) as unknown[], chunk);
    this.#isInRows = this.#rest.charCodeAt(end) === COMMA;
    this.#rest = this.#rest.slice(this.#isInRows ? end + 1 : end);
  }

  #add(items: unknown[], chunk: RecordChunk): RecordChunk {
    for (const item of items) {
      const line = ++this.#count;
      if (isRecord(item)) {
        chunk.records.push(item);
        chunk.lines.push(line);
      } else chunk.bad.push({ line, byPosition: true, value: excerpt(JSON.stringify(item)), expected: 'an object' });
    }
    return chunk;
  }

  /** Stops at the rows, or where the next block is needed. */
  #takeEnvelope(): void {
    const text = this.#rest;
    let at = 0;
    for (; at < text.length && !this.#isInRows; at++) {
      const character = text[at];
      if (character === '"') {
        const end = endOfString(text, at);
        if (end < 0) break;
        this.#lastString = text.slice(at, end + 1);
        at = end;
      } else if (character === '[') {
        const next = /\S/.exec(text.slice(at + 1))?.[0];
        if (next === undefined) break;
        this.#openArray(next === '{');
      } else if (character === '{') this.#keys.push('');
      else if (character === '}' || character === ']') this.#keys.pop();
      else if (character === ':') this.#keys.splice(-1, 1, parsePart(this.#lastString, 'in a name') as string);
      if (this.#keys.length > LIMITS.nesting) throw tooDeep();
    }
    this.#envelope += text.slice(0, at);
    this.#rest = text.slice(at);
  }

  #openArray(holdsObjects: boolean): void {
    const path = this.#keys.includes(null) ? undefined : this.#keys.join('.');
    this.#keys.push(null);
    if (path === undefined) return;
    if (this.#arrayPaths.size < LIMITS.columns) this.#arrayPaths.add(path);
    const isNamed = this.#rowsPath === undefined ? holdsObjects : looseName(path) === looseName(this.#rowsPath);
    if (!isNamed && this.#keys.length > 1) return;
    if (this.#foundPath !== undefined) {
      const choices = `${quoted(this.#foundPath)} and at ${quoted(path)}`;
      const advice = path === this.#foundPath ? 'Send one document in a file.' : 'Set format.rows to the right one.';
      throw unreadable('ambiguous', `The file has rows at ${choices}. ${advice}`);
    }
    this.#foundPath = path;
    this.#isInRows = true;
  }
}

export async function* readJsonDocument(source: Source, options: ReadingOptions): AsyncGenerator<RecordChunk> {
  const splitter = new DocumentSplitter(options.rows);
  for await (const { content, progress } of readText(source, options.encoding)) yield splitter.split(content, progress);
  yield splitter.finish();
}
