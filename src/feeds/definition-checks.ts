import { MASTER_AUTHORITY, STANDARD_FIELDS } from '../keys/natural-key.ts';
import { patternFault, placeholdersIn } from '../reading/file-name.ts';
import { parseDecimal } from '../reading/values/decimal.ts';
import { isTimeZone } from '../reading/values/zone.ts';
import { type FeedDefinition, isTimed, type TimeMapping } from './definition.ts';

/** Measures and attributes are named in lists, in JSON and as columns of SQL views. */
const FIGURE_NAME = /^\p{L}[\p{L}\p{N}_-]*$/u;
const FIELD_NAME = /^\p{L}[\p{L}\p{N} _.:-]*(?<! )$/u;
const LONGEST_NAME_BYTES = 56;
const MOST_NAMES = 100;
const DATE_PLACEHOLDERS = ['date', 'year', 'month', 'day', 'lastDate', 'lastYear', 'lastMonth', 'lastDay'] as const;

/** What a question groups by, and what its answer holds beside the measures and attributes. */
export const RESERVED_NAMES: ReadonlySet<string> = new Set([
  ...'gold series season product feed batch line day week month quarter year hour period'.split(' '),
  ...'title episode loc key masterId unresolved missing'.split(' '),
]);

function* nameFaults({ product = {}, hints = {}, measures, attributes = {} }: FeedDefinition): Generator<string> {
  const sections = { product, hints, measures, attributes };
  for (const [section, members] of Object.entries(sections)) {
    const isFigure = members === measures || members === attributes;
    if (Object.keys(members).length > MOST_NAMES) yield `${section} may have at most ${MOST_NAMES} members`;
    for (const name of Object.keys(members)) {
      const lowerCase = name.toLowerCase();
      if (!(isFigure ? FIGURE_NAME : FIELD_NAME).test(name) || Buffer.byteLength(name) > LONGEST_NAME_BYTES) {
        yield `${section}.${name} needs a name of letters, digits, _ and - that starts with a letter and has at most ${LONGEST_NAME_BYTES} bytes`;
      } else if (isFigure && RESERVED_NAMES.has(name)) {
        yield `${section}.${name} needs another name, such as source_${name}: questions already use this one`;
      } else if (!isFigure && name !== lowerCase && STANDARD_FIELDS.some((field) => field === lowerCase)) {
        yield `${section}.${name} must be spelt ${lowerCase}`;
      }
    }
  }
  for (const name of Object.keys(attributes)) {
    if (Object.hasOwn(measures, name)) yield `${name} cannot be both a measure and an attribute`;
  }
  for (const name of Object.keys(hints)) {
    if (Object.hasOwn(product, name)) yield `${name} cannot be both a product field and a hint`;
  }
}

function* timeFaults({ column, grain, clock, lastColumn, fileName, marks, zone }: TimeMapping): Generator<string> {
  if (zone !== undefined && !isTimeZone(zone)) yield 'time.zone must be a time zone such as Europe/Brussels';
  if (clock !== undefined && !isTimed(grain)) yield 'time.clock needs the grain event, quarter-hour or hour';
  if (isTimed(grain) && (column ?? clock) === undefined) yield `the grain ${grain} needs time.column or time.clock`;
  if (lastColumn !== undefined && (grain !== 'period' || column === undefined)) {
    yield 'time.lastColumn needs time.column and the grain period';
  }
  if (marks === 'end' && (grain === 'event' || grain === 'period'))
    yield `time.marks has no meaning for the grain ${grain}`;
  if (fileName === undefined) return;
  if (column !== undefined) yield 'time takes column or fileName, not both';
  const fault = patternFault(fileName, DATE_PLACEHOLDERS);
  const has = (name: string) => placeholdersIn(fileName).includes(name);
  if (fault) yield `time.fileName ${fault}`;
  else if (!has('date') && (!has('year') || (has('day') && !has('month')))) {
    yield 'time.fileName needs {date}, or {year} and perhaps {month} and {day}';
  }
}

function* measureFaults({ measures }: FeedDefinition): Generator<string> {
  if (Object.keys(measures).length === 0) yield 'measures needs a member, such as {"rows": {"count": true}}';
  for (const [name, { aggregate, weight, constant, count, scale }] of Object.entries(measures)) {
    if (constant !== undefined && !parseDecimal(constant))
      yield `measures.${name}.constant must be a number such as "1.5"`;
    if (count && scale !== undefined) yield `measures.${name} counts rows, so it takes no scale`;
    if (weight === undefined) continue;
    if (aggregate !== 'avg') yield `measures.${name}.weight needs the aggregate avg`;
    if (weight === name || !Object.hasOwn(measures, weight)) yield `measures.${name}.weight must name another measure`;
  }
}

/** What makes no sense in a definition whose fields all have the right types. */
export function* definitionFaults(definition: FeedDefinition): Generator<string> {
  const {
    authority,
    product = {},
    hints = {},
    attributes = {},
    filters = [],
    sliceBy = [],
    rowId,
    overlap,
  } = definition;
  if (authority.trim().toUpperCase() === MASTER_AUTHORITY)
    yield `the authority ${MASTER_AUTHORITY} is the master's own`;
  yield* nameFaults(definition);
  yield* timeFaults(definition.time);
  yield* measureFaults(definition);
  if (Object.keys(hints).length > 0 && Object.keys(product).length === 0) yield 'hints need a product';
  for (const [index, filter] of filters.entries()) {
    if ((filter.in === undefined) === (filter.notIn === undefined)) yield `filters.${index} needs one of in and notIn`;
  }
  for (const name of sliceBy)
    if (!Object.hasOwn(attributes, name)) yield `sliceBy names ${name}, which is no attribute`;
  if (new Set(sliceBy).size < sliceBy.length) yield 'sliceBy names an attribute twice';
  if (rowId !== undefined && overlap !== 'append') yield 'rowId needs the overlap rule append';
  if (definition.quarterHours && definition.time.grain !== 'event') yield 'quarterHours needs the grain event';
}
