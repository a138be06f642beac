import type { Schema } from './api/client.ts';

export const NOTHING = '–';
const LOCALE = 'en';

const exact = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 4 });
const short = new Intl.NumberFormat(LOCALE, { notation: 'compact', maximumSignificantDigits: 3 });
const withSign = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 4, signDisplay: 'exceptZero' });
// Rounded down, so that 100% means all.
const share = new Intl.NumberFormat(LOCALE, { style: 'percent', maximumFractionDigits: 1, roundingMode: 'trunc' });
const bytes = new Intl.NumberFormat(LOCALE, {
  notation: 'compact',
  style: 'unit',
  unit: 'byte',
  unitDisplay: 'narrow',
});
const moments = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' });
const days = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });

type Maybe<Value> = Value | null | undefined;

export const formatNumber = (value: Maybe<number>) => (value == null ? NOTHING : exact.format(value));
export const formatShort = (value: number) => short.format(value);
export const formatSigned = (value: Maybe<number>) => (value == null ? NOTHING : withSign.format(value));
export const formatSize = (size: number) => bytes.format(size).replace('BB', 'GB');
export const formatMoment = (at: Maybe<string>) => (at ? moments.format(new Date(at)) : NOTHING);

export function formatShare(value: Maybe<number>): string {
  if (value == null) return NOTHING;
  return value > 0 && value < 0.001 ? '<0.1%' : share.format(value);
}

export function formatDays(first: Maybe<string>, last = first): string {
  return first && last ? days.formatRange(new Date(first), new Date(last)) : NOTHING;
}

export function addDays(day: string, count: number): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + count);
  return date.toISOString().slice(0, 10);
}

export const countOf = (count: number, one: string, many = `${one}s`) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

export function formatAudience(audience: Schema['Audience'][], format: (amount: number) => string = formatNumber) {
  return audience.map(({ amount, measure }) => `${format(amount)} ${measure ?? 'facts'}`).join(', ') || NOTHING;
}

/** `episodeTitle` and `episode_title` become "Episode title". */
export function labelOf(name: string): string {
  const words = name.replace(/(?<=\p{Ll})(?=\p{Lu})|[_-]/gu, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A member of an object whose names users chose, so that `constructor` is a name like any other. */
export function memberOf<Value>(object: Maybe<Record<string, Value>>, name: string): Value | undefined {
  return object && Object.hasOwn(object, name) ? object[name] : undefined;
}

export const figureIn = (figures: unknown, measure: string) =>
  memberOf(figures as Record<string, number | null> | undefined, measure) ?? null;
