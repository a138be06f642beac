import { applyDecorators, type Type as Class } from '@nestjs/common';
import { ApiExtraModels, getSchemaPath } from '@nestjs/swagger';
import { IsObject, isObject, validateSync } from 'class-validator';
import { Dictionary, Field, Flag, Integer, OneOf, Text } from '../platform/http/fields.ts';
import { complaints } from '../platform/http/validation.ts';
import { messageOf, Problem } from '../platform/problem.ts';
import { patternFault } from './file-name.ts';
import { DATE_ORDERS, type DateOrder, DECIMAL_MARKS, type DecimalMark, FILE_TYPES } from './options.ts';
import type { FileType, ReadingOptions } from './options.ts';
import { excerpt } from './problems.ts';
import type { ValueSource } from './value-source.ts';

// Settings hold objects whose member names users choose, and class-transformer drops or trips over some such names.
// So these classes are checked against the JSON as it came, one object at a time, and not by the validation pipe.

const MOST_SKIPPED_ROWS = 1000;
const optional = true;

export const COLUMN = { pattern: /\S/, maxLength: 300 };

export class ReadingOptionsDto implements ReadingOptions {
  @OneOf('By default the file’s first bytes tell.', FILE_TYPES, { optional })
  type?: FileType;

  @Text('Of a text file; UTF-8 unless set.', { optional, example: 'windows-1252' })
  encoding?: string;

  @Text('By default a comma, tab, semicolon or bar: whichever gives the header.', {
    optional,
    pattern: /^[^"\r\n\uFEFF]{1,4}$/,
  })
  separator?: string;

  @Text('The character around fields that hold a separator, or `none`.', { optional, pattern: /^(none|[^\s\w])$/ })
  quote?: string;

  @Integer('The line or sheet row with the column names.', { optional, min: 1, max: MOST_SKIPPED_ROWS })
  headerRow?: number;

  @Text('The names of the columns, for a file with no header.', { optional, list: true })
  columns?: string[];

  @Integer('Rows under the header that are not data.', { optional, min: 0, max: MOST_SKIPPED_ROWS })
  skipRows?: number;

  @Integer('Rows at the end that are not data.', { optional, min: 0, max: MOST_SKIPPED_ROWS })
  footerRows?: number;

  @Text('The sheets to read; `*` for all that hold the columns.', { optional, list: true })
  sheets?: string[];

  @Text('The dotted path to the rows of a JSON document.', { optional })
  rows?: string;

  @OneOf('The decimal mark of numbers in text.', DECIMAL_MARKS, { optional })
  decimal?: DecimalMark;

  @OneOf('The order of day, month and year in dates such as 03/04/2026.', DATE_ORDERS, { optional })
  dateOrder?: DateOrder;

  @Text('Further spellings of a missing number or date.', { optional, list: true })
  nulls?: string[];
}

export class ValueSourceDto implements ValueSource {
  @Text('A column, or a dotted path in JSON and Parquet.', { optional, ...COLUMN })
  column?: string;

  @Text('The column’s earlier name, when the source has only renamed it.', { optional, ...COLUMN })
  renamedFrom?: string;

  @Text('One value for every row.', { optional })
  constant?: string;

  @Text('A pattern for the file’s name, in which `{value}` marks the value.', { optional, maxLength: 200 })
  fileName?: string;

  @Flag('Takes the name of the row’s sheet.', { optional })
  sheetName?: boolean;

  @Flag('Lets a file lack the column.', { optional })
  optional?: boolean;

  @Text('Stands in for an empty value.', { optional })
  default?: string;

  @Dictionary('Replacements for some values.', 'string', { optional })
  values?: Record<string, string>;
}

export const SOURCE_SCHEMA = { oneOf: [{ type: 'string' }, { $ref: getSchemaPath(ValueSourceDto) }] };

/** An object of another class, which its owner's check passes to `shapeFaults`. */
export const Section = (description: string, type: Class, options: { optional?: boolean; list?: boolean } = {}) =>
  Field(description, { type }, options, (each) => [IsObject(each)]);

/** An object in which each member is a column's name or a `ValueSourceDto`. */
export function Sources(description: string): PropertyDecorator {
  const schema = { type: 'object', additionalProperties: SOURCE_SCHEMA, selfRequired: false };
  const withModel: PropertyDecorator = (target) => ApiExtraModels(ValueSourceDto)(target.constructor);
  return applyDecorators(
    withModel,
    Field(description, schema, { optional }, () => [IsObject()]),
  );
}

/** How some JSON departs from a class. `path` names it in the messages, and ends with a dot unless it is empty. */
export function shapeFaults(type: Class, json: unknown, path: string): string[] {
  if (!isObject(json)) return [`${path.slice(0, -1)} must be an object`];
  const builtIn = Object.keys(json).find((name) => name in Object.prototype);
  if (builtIn !== undefined) return [`${path}${builtIn} is not a known field`];
  const errors = validateSync(Object.assign(new type(), json), { whitelist: true, forbidNonWhitelisted: true });
  return [...complaints(errors, path)];
}

export function* formatFaults(json: unknown): Generator<string> {
  const faults = shapeFaults(ReadingOptionsDto, json, 'format.');
  if (faults.length > 0) return yield* faults;
  const { encoding, sheets, separator, quote } = json as ReadingOptions;
  if (sheets?.length === 0) yield 'format.sheets must name a sheet';
  if (quote !== undefined && quote === separator) yield 'format.quote must differ from format.separator';
  try {
    new TextDecoder(encoding);
  } catch {
    yield 'format.encoding must be an encoding such as utf-8, utf-16le or windows-1252';
  }
}

export function* sourceFaults(json: unknown, path: string, type: Class = ValueSourceDto): Generator<string> {
  const faults = shapeFaults(
    type,
    typeof json === 'string' && type === ValueSourceDto ? { column: json } : json,
    `${path}.`,
  );
  if (faults.length > 0 || typeof json === 'string') return yield* faults;
  const { column, constant, fileName, sheetName, values = {}, count } = json as ValueSource & { count?: boolean };
  if (
    [column, constant, fileName, sheetName || undefined, count || undefined].filter((way) => way !== undefined)
      .length !== 1
  ) {
    yield `${path} needs exactly one of column, constant, fileName and ${path.startsWith('measures.') ? 'count' : 'sheetName'}`;
  }
  const fault = fileName === undefined ? undefined : patternFault(fileName, ['value']);
  if (fault) yield `${path}.fileName ${fault}`;
  if (Object.values(values).some((value) => typeof value !== 'string')) yield `${path}.values must hold only strings`;
}

export function refuseFaults(faults: Iterable<string>): void {
  const all = [...faults].slice(0, 20).map((fault) => fault.split(' ').map(excerpt).join(' '));
  if (all.length > 0) throw new Problem('invalid', 'invalid', `${all.join('; ')}.`);
}

/** PostgreSQL cannot store these in JSON. */
export function* storageFaults(json: unknown): Generator<string> {
  if (/(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/.test(JSON.stringify(json)))
    yield 'No text may hold U+0000 or half a surrogate pair';
}

export function parseFormat(json: unknown): ReadingOptions {
  refuseFaults(formatFaults(json));
  return json as ReadingOptions;
}

export function parseJsonSetting(text: string, name: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new Problem('invalid', 'invalid', `${name} is not valid JSON: ${excerpt(messageOf(error))}.`);
  }
}
