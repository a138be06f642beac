import { KIND_FIELDS, kindOfRow } from '../kinds.ts';
import type { Values } from '../reference/fields.ts';
import { compact } from '../text/fold.ts';
import type { Clue } from './signs.ts';

/** Fields that are read elsewhere, and free text, which is never equal. */
const NOT_ATTRIBUTES = new Set(
  'title originaltitle season episode episodenumber episodetitle airdate year code model description synopsis'.split(
    ' ',
  ),
);

export const hasAttributes = (values: Values): boolean => values.keys().some((name) => !NOT_ATTRIBUTES.has(name));

/** Compares the other fields that both sides have. A brand also counts where it is only in the other's title. */
export function attributeClues(given: Values, listed: Values): Clue[] {
  const clues: Clue[] = [];
  let [same, differing] = [0, 0];
  for (const [name, value] of given) {
    const other = listed.get(name);
    if (other === undefined || NOT_ATTRIBUTES.has(name) || name === 'brand') continue;
    if (KIND_FIELDS.includes(name) && kindOfRow(given)) continue;
    if (name === 'price') clues.push(...priceClues(amountOf(value), amountOf(other)));
    else if (name === 'runtime') clues.push(...runtimeClues(value, other));
    else if (name === 'barcode')
      clues.push([digitsOf(value) === digitsOf(other) ? 'barcode.same' : 'barcode.differs', 1]);
    else if (compact(value) === compact(other) || Number(value) === Number(other)) same++;
    else differing++;
  }
  if (same > 0) clues.push(['field.same', Math.min(same, 3)]);
  if (differing > 0) clues.push(['field.differs', Math.min(differing, 3)]);
  return [...clues, ...brandClues(given, listed)];
}

const digitsOf = (barcode: string) => compact(barcode).replace(/^0+/, '');

function brandClues(given: Values, listed: Values): Clue[] {
  const names = (from: Values, to: Values) => {
    const brand = compact(from.get('brand')?.split(' ', 1)[0] ?? '');
    return brand !== '' && compact(`${to.get('brand') ?? ''} ${to.get('title') ?? ''}`).includes(brand);
  };
  if (names(given, listed) || names(listed, given)) return [['brand.same', 1]];
  if (given.has('brand') && listed.has('brand')) return [['brand.differs', 1]];
  return given.has('brand') || listed.has('brand') ? [['brand.unnamed', 1]] : [];
}

/** Reads `$1,299.00` and `1.299,00 €`. */
function amountOf(text: string): number {
  const figure = /\d[\d.,]*/.exec(text)?.[0] ?? '';
  const [, whole = '', cents = '0'] = /^(.*?)(?:[.,](\d{1,2}))?$/.exec(figure)!;
  return Number(`${whole.replace(/\D/g, '')}.${cents}`);
}

function priceClues(a: number, b: number): Clue[] {
  if (!(a > 0 && b > 0)) return [];
  const gap = Math.abs(Math.log(a / b));
  if (gap < 0.03)
    return [
      ['price.near', 1],
      ['price.same', 1],
    ];
  return gap < 0.25 ? [['price.near', 1]] : [['price.apart', Math.min(2, gap - 0.25)]];
}

const SECONDS = new Map(Object.entries({ h: 3600, m: 60, s: 1 }));

/** The lengths in seconds that a runtime may mean: `90` has no unit, and `1:30` two readings. */
function secondsOf(text: string): number[] {
  if (/^\d*(?::\d\d){1,2}$/.test(text)) {
    const parts = text.split(':').map(Number);
    const total = parts.reduce((sum, part) => 60 * sum + part);
    return parts.length === 3 ? [total] : [total, 60 * total];
  }
  const withUnits = [...text.toLowerCase().matchAll(/(\d+(?:\.\d+)?)\s*([hms])/g)];
  if (withUnits.length > 0)
    return [withUnits.reduce((sum, [, amount, unit]) => sum + Number(amount) * SECONDS.get(unit!)!, 0)];
  return [Number(text), 60 * Number(text)];
}

function runtimeClues(given: string, listed: string): Clue[] {
  const gaps = secondsOf(given).flatMap((a) => secondsOf(listed).map((b) => Math.abs(Math.log(a / b))));
  const gap = Math.min(...gaps);
  if (!Number.isFinite(gap)) return [];
  // A slot in a schedule is up to half as long again as what is shown in it.
  return [[gap < 0.04 ? 'runtime.same' : gap < 0.4 ? 'runtime.near' : 'runtime.differs', 1]];
}
