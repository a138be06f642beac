import { Readable } from 'node:stream';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { ByteWriter, ParquetWriter } from 'hyparquet-writer';
import { Problem } from './problem.ts';

export const PARQUET_TYPE = 'application/vnd.apache.parquet';

export interface ParquetColumn {
  name: string;
  /**
   * Values are given as PostgreSQL's driver gives them: `bigint` and `decimal` as plain digits in a string or a number,
   * `date` as `YYYY-MM-DD`, and `timestamp` as a Date or as text with an offset, which keeps its microseconds.
   */
  type: 'text' | 'boolean' | 'integer' | 'bigint' | 'double' | 'decimal' | 'date' | 'timestamp';
  /** A decimal's places, 18 unless set. It never depends on the rows, so that files of one kind can be read together. */
  scale?: number;
}

type SchemaElement = ParquetWriter['schema'][number];
type Rows = Iterable<unknown[]> | AsyncIterable<unknown[]>;
type Value = string | number | bigint | boolean | Date;

interface Encoding {
  element: Omit<SchemaElement, 'name'>;
  encode: (value: Value) => unknown;
}

/** The most that DuckDB, Spark and Arrow's 128-bit decimals hold. */
const PRECISION = 38;
const DECIMAL_LIMIT = 10n ** BigInt(PRECISION);
const DEFAULT_SCALE = 18;
const DAY_MS = 86_400_000;
/** A row group is encoded in one go, so these bound both the memory and the time that the event loop is held. */
const GROUP_CELLS = 65_536;
const GROUP_CHARACTERS = 2_000_000;

function unfit({ name, type }: ParquetColumn, value: Value): never {
  const message = `The column "${name}" holds ${String(value).slice(0, 100)}, which a Parquet ${type} cannot. Use CSV.`;
  throw new Problem('invalid', 'unfit-for-parquet', message);
}

/** Places beyond the scale, as a division leaves them, are rounded half away from zero. */
function decimalEncoding(column: ParquetColumn): Encoding {
  const { scale = DEFAULT_SCALE } = column;
  const encode = (value: Value) => {
    const [, sign, whole, fraction = ''] = /^(-?)(\d+)(?:\.(\d+))?$/.exec(String(value)) ?? unfit(column, value);
    const units =
      BigInt(whole + fraction.slice(0, scale).padEnd(scale, '0')) + (fraction.charAt(scale) >= '5' ? 1n : 0n);
    if (units >= DECIMAL_LIMIT) unfit(column, value);
    return sign ? -units : units;
  };
  return {
    element: { type: 'FIXED_LEN_BYTE_ARRAY', type_length: 16, converted_type: 'DECIMAL', precision: PRECISION, scale },
    encode,
  };
}

function encodingOf(column: ParquetColumn): Encoding {
  const millisecondsOf = (value: Value) => {
    const time = new Date(value as string | Date).getTime();
    return Number.isNaN(time) ? unfit(column, value) : time;
  };
  switch (column.type) {
    case 'text':
      return { element: { type: 'BYTE_ARRAY', converted_type: 'UTF8' }, encode: String };
    case 'boolean':
      return { element: { type: 'BOOLEAN' }, encode: (value) => value };
    case 'integer':
      return { element: { type: 'INT32' }, encode: Number };
    case 'bigint':
      return { element: { type: 'INT64' }, encode: (value) => BigInt(value as string) };
    case 'double':
      return { element: { type: 'DOUBLE' }, encode: Number };
    case 'decimal':
      return decimalEncoding(column);
    case 'date':
      return { element: { type: 'INT32', converted_type: 'DATE' }, encode: (value) => millisecondsOf(value) / DAY_MS };
    case 'timestamp':
      return {
        element: {
          type: 'INT64',
          converted_type: 'TIMESTAMP_MICROS',
          logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: true, unit: 'MICROS' },
        },
        encode: (value) => {
          const microseconds = /:\d\d\.\d{3}(\d{1,3})/.exec(String(value))?.[1] ?? '';
          return BigInt(millisecondsOf(value)) * 1000n + BigInt(microseconds.padEnd(3, '0'));
        },
      };
  }
}

async function* rowGroups(rows: Rows): AsyncGenerator<unknown[][]> {
  let [group, characters] = [[] as unknown[][], 0];
  for await (const row of rows) {
    group.push(row);
    for (const value of row) if (typeof value === 'string') characters += value.length;
    if (group.length * row.length < GROUP_CELLS && characters < GROUP_CHARACTERS) continue;
    yield group;
    [group, characters] = [[], 0];
  }
  if (group.length > 0) yield group;
}

async function* parquetBytes(columns: ParquetColumn[], rows: Rows): AsyncGenerator<Buffer> {
  const fields = columns.map((column) => ({ name: column.name, ...encodingOf(column) }));
  const schema: SchemaElement[] = [
    { name: 'root', num_children: fields.length },
    ...fields.map(({ name, element }) => ({ name, repetition_type: 'OPTIONAL' as const, ...element })),
  ];
  const bytes = new ByteWriter();
  const takeBytes = () => {
    const taken = Buffer.from(bytes.getBuffer());
    // The writer's `offset` goes on counting from the start of the file.
    bytes.index = 0;
    return taken;
  };
  const file = new ParquetWriter({ writer: bytes, schema, createdBy: 'goldkey' });
  for await (const group of rowGroups(rows)) {
    const columnData = fields.map(({ name, encode }, position) => ({
      name,
      data: group.map((row) => (row[position] == null ? null : encode(row[position] as Value))),
    }));
    await file.write({ columnData, rowGroupSize: group.length });
    yield takeBytes();
    await yieldToOthers();
  }
  await file.finish();
  yield takeBytes();
}

/** A Parquet file of any length, written as the rows come. The columns' names must differ. */
export function toParquet(columns: ParquetColumn[], rows: Rows): Readable {
  return Readable.from(parquetBytes(columns, rows), { objectMode: false });
}
