import 'reflect-metadata';
import { parseDefinition } from '../../src/feeds/definition.dto.ts';
import { reasonsAgainstChange } from '../../src/feeds/mapping/changes.ts';
import { parseMasterMapping } from '../../src/master/master-file-mapping.dto.ts';

const FEED: any = {
  authority: 'PC&S',
  product: { title: 'Program', season: 'Season' },
  time: { column: 'Date', grain: 'day' },
  measures: { views: { column: 'Viewers' } },
  attributes: { market: { column: 'Market' }, device: { column: 'Device', core: false } },
};

test('a definition comes back as it was, whatever its names', () => {
  const definition = { ...FEED, measures: { constructor: { column: 'a,b', values: { toString: '1' } } } };
  expect(parseDefinition(structuredClone(definition))).toEqual(definition);
});

test('a plain string names the column of a measure or an attribute', () => {
  const short = { ...FEED, measures: { views: 'Viewers' }, attributes: { ...FEED.attributes, market: 'Market' } };
  expect(parseDefinition(short)).toEqual(FEED);
});

test.each([
  [{ overlap: 'merge' }, 'overlap must be one of'],
  [{ prodcut: {} }, 'prodcut is not a known field (did you mean product?)'],
  [{ format: { delimiter: ';' } }, '(known: type, encoding, separator,'],
  [{ time: undefined }, 'time is missing'],
  [{ authority: ' ' }, 'authority must not be empty'],
  [{ product: null }, 'product must be an object'],
  [{ time: { grain: 'day', constructor: 1 } }, 'time.constructor is not a known field'],
  [{ authority: ' master ' }, "the master's own"],
  [{ product: { Title: 'x' } }, 'must be spelt title'],
  [{ product: { 'a=b': 'x' } }, 'product.a=b needs a name'],
  [{ product: { title: { column: 'a', constant: 'b' } } }, 'exactly one of'],
  [{ product: { title: { constant: 'a\u0000' } } }, 'U+0000'],
  [{ measures: JSON.parse('{"__proto__":{"count":true}}') }, 'starts with a letter'],
  [{ measures: {} }, 'measures needs a member'],
  [{ measures: { market: { count: true } } }, 'both a measure and an attribute'],
  [{ measures: { a: { column: 'a', aggregate: 'avg', weight: 'toString' } } }, 'must name another measure'],
  [{ attributes: { month: { column: 'm' } } }, 'source_month'],
  [{ time: { grain: 'event' } }, 'needs time.column'],
  [{ time: { grain: 'day', fileName: '{yaer}' } }, 'time.fileName must mark'],
  [{ time: { column: 'a', grain: 'event', zone: 'Mars/Olympus' } }, 'time.zone'],
  [{ format: { encoding: 'klingon' } }, 'format.encoding'],
  [{ filters: [{ column: 'a', in: 'b' }] }, 'filters.0.in must be an array'],
  [{ filters: [{ column: 'a' }] }, 'one of in and notIn'],
  [{ sliceBy: ['region'] }, 'no attribute'],
  [{ rowId: 'id' }, 'append'],
])('%j is refused', (change, message) => {
  expect(() => parseDefinition({ ...FEED, ...change })).toThrow(message);
});

test('a master mapping is checked alike', () => {
  expect(parseMasterMapping({ columns: { id: 'ref' } })).toEqual({ columns: { id: 'ref' } });
  expect(() => parseMasterMapping({ columns: { id: { colum: 'ref' } } })).toThrow('columns.id.colum');
});

test.each([
  { product: { season: { column: 'season' }, title: { column: 'Programme', renamedFrom: 'Program' } } },
  { measures: { views: { column: 'Thousands', scale: 1000, aggregate: 'sum' }, rows: { count: true } } },
  { format: { decimal: ',' }, hints: { runtime: 'Length' }, allowBadRows: 5, overlap: 'replace' },
  { sliceBy: ['market'] },
])('a loaded feed may change by %j', (change) => {
  expect(reasonsAgainstChange(FEED, { ...FEED, ...change })).toEqual([]);
});

test.each([
  [{ authority: 'TMS' }, 'another authority'],
  [{ product: { title: 'Program' } }, 'removing product.season'],
  [{ product: { ...FEED.product, year: 'Year' } }, 'adding product.year'],
  [{ product: { ...FEED.product, title: 'Episode' } }, 'renamedFrom'],
  [{ time: { column: 'Date', grain: 'week' } }, 'grain day'],
  [{ measures: { views: { column: 'Viewers', aggregate: 'max' } } }, 'totalled with sum'],
  [{ measures: { plays: { column: 'Viewers' } } }, 'removing measures.views'],
  [{ attributes: { ...FEED.attributes, device: { column: 'Device' } } }, 'outside the core rung'],
])('a loaded feed may not change by %j', (change, reason) => {
  expect(reasonsAgainstChange(FEED, { ...FEED, ...change })).toEqual([expect.stringContaining(reason)]);
});

test('a loaded feed may not lose a part of its sliceBy', () => {
  expect(reasonsAgainstChange({ ...FEED, sliceBy: ['market'] }, FEED)).toEqual([expect.stringContaining('sliceBy')]);
});
