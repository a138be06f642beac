import { LIMITS } from '../limits.ts';
import type { ReadingOptions } from '../options.ts';
import { cutOff, excerpt, pastLimit } from '../problems.ts';
import { readText, type Source } from '../source.ts';
import { parseExactJson } from './exact-json.ts';
import { isRecord, type NestedRecord, type RecordChunk } from './records.ts';

export function parseRecord(text: string): NestedRecord | undefined {
  try {
    const value = parseExactJson(text);
    return isRecord(value) ? value : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

export async function* readJsonLines(source: Source, options: ReadingOptions): AsyncGenerator<RecordChunk> {
  let line = 0;
  const parse = (texts: string[], progress: number) => {
    const chunk: RecordChunk = { records: [], lines: [], bad: [], progress };
    for (const text of texts) {
      line++;
      if (text.trim() === '') continue;
      const record = parseRecord(text);
      if (record) {
        chunk.records.push(record);
        chunk.lines.push(line);
      } else chunk.bad.push({ line, value: excerpt(text), expected: 'one JSON object' });
    }
    return chunk;
  };
  let rest = '';
  for await (const { content, progress } of readText(source, options.encoding)) {
    const texts = content.split('\n');
    texts[0] = rest + texts[0];
    rest = texts.pop()!;
    if (rest.length > LIMITS.rowLength)
      throw pastLimit(`Line ${line + texts.length + 1}`, LIMITS.rowLength, 'characters');
    yield parse(texts, progress);
  }
  const last = parse([rest], 1);
  if (last.bad.length > 0) throw cutOff(`in the middle of line ${line}`);
  yield last;
}
