import { isDeepStrictEqual } from 'node:util';
import { looseName } from '../../reading/column-names.ts';
import { asSource } from '../../reading/value-source.ts';
import type { FeedDefinition, ValueSource } from '../definition.ts';

const membersOf = <Member>(section: Record<string, Member> = {}) => new Map(Object.entries(section));

function isSameSource(before: ValueSource, after: ValueSource): boolean {
  const columns = [after.column, after.renamedFrom].map((column) => column && looseName(column));
  const essence = ({ constant, sheetName = false, fileName, default: fallback, values = {} }: ValueSource) => [
    constant,
    sheetName,
    fileName !== undefined,
    fallback,
    { ...values },
  ];
  const isSameColumn =
    before.column === undefined ? after.column === undefined : columns.includes(looseName(before.column));
  return isSameColumn && isDeepStrictEqual(essence(before), essence(after));
}

function* keyChanges(before: FeedDefinition, after: FeedDefinition): Generator<string> {
  const rekeys = 'would give its products other keys';
  if (before.authority.trim() !== after.authority.trim()) yield `another authority ${rekeys}`;
  const [earlier, later] = [membersOf(before.product), membersOf(after.product)];
  for (const name of later.keys()) if (!earlier.has(name)) yield `adding product.${name} ${rekeys}`;
  for (const [name, source] of earlier) {
    const next = later.get(name);
    if (next === undefined) yield `removing product.${name} ${rekeys}`;
    else if (!isSameSource(asSource(source), asSource(next))) {
      yield `changing product.${name} ${rekeys} (if its column was only renamed, give the old name as renamedFrom)`;
    }
  }
}

function* figureChanges(before: FeedDefinition, after: FeedDefinition): Generator<string> {
  const orOptional = 'would drop loaded values (if files no longer have its column, mark it as optional)';
  const measures = membersOf(after.measures);
  for (const [name, { aggregate = 'sum', weight }] of membersOf(before.measures)) {
    const next = measures.get(name);
    if (!next) yield `removing measures.${name} ${orOptional}`;
    else if ((next.aggregate ?? 'sum') !== aggregate || next.weight !== weight) {
      yield `measures.${name} is already totalled with ${aggregate}${weight ? ` weighted by ${weight}` : ''}`;
    }
  }
  const attributes = membersOf(after.attributes);
  for (const [name, { core = true }] of membersOf(before.attributes)) {
    const next = attributes.get(name);
    if (!next) yield `removing attributes.${name} ${orOptional}`;
    else if ((next.core ?? true) !== core)
      yield `attributes.${name} is already loaded ${core ? 'into' : 'outside'} the core rung`;
  }
}

function* periodChanges(before: FeedDefinition, after: FeedDefinition): Generator<string> {
  if (before.time.grain !== after.time.grain) yield `its rows have the grain ${before.time.grain}`;
  if ((before.time.marks ?? 'start') !== (after.time.marks ?? 'start'))
    yield 'changing time.marks would shift its periods';
  for (const name of before.sliceBy ?? []) {
    if (!after.sliceBy?.includes(name)) yield `removing ${name} from sliceBy would make its batches overlap`;
  }
  if ((before.rowId === undefined) !== (after.rowId === undefined)) {
    yield `its rows were loaded ${before.rowId === undefined ? 'without' : 'with'} a rowId`;
  }
  if (after.quarterHours && !before.quarterHours) yield 'its rows were loaded without quarterHours';
}

/** Why a feed that has loaded data cannot change from one definition to another. It is empty if it can. */
export const reasonsAgainstChange = (before: FeedDefinition, after: FeedDefinition): string[] => [
  ...keyChanges(before, after),
  ...figureChanges(before, after),
  ...periodChanges(before, after),
];
