import { fold } from '../text/fold.ts';

/** Each month in English, German, French, Spanish, Italian, Portuguese and Dutch. */
const MONTHS = [
  'january januar janvier enero gennaio janeiro januari',
  'february februar fevrier febrero febbraio fevereiro februari',
  'march marz mars marzo marco maart',
  'april avril abril aprile',
  'may mai mayo maggio maio mei',
  'june juni juin junio giugno junho',
  'july juli juillet julio luglio julho',
  'august aout agosto augustus',
  'september septembre septiembre settembre setembro',
  'october oktober octobre octubre ottobre outubro',
  'november novembre noviembre novembro',
  'december dezember decembre diciembre dicembre dezembro',
].map((names) => names.split(' '));

const YEAR_FIRST = /^((?:19|20)\d\d)(?=\d{4}(?!\d)|\D)([-/.]?)(\d\d?)\2(\d\d?)(?:[T ]\d\d:.*)?$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/;
const EASTERN = /^(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일]$/;
const DAY_AND_MONTH = /^(\d\d?)[/.](\d\d?)\.?$/;
const MONTH_IN_WORDS =
  /^(?:[a-z]{3,10},? )??(?:(\d\d?)(?:st|nd|rd|th|er|\.)?(?: of| de)?[ -]([a-z]{3,10})|([a-z]{3,10})\.? (\d\d?)(?:st|nd|rd|th)?)(?:[,.]?(?: de)?[ -](\d{4}|\d\d))?$/;

/** The ISO dates that a text may mean: two where day and month could be swapped, none if it is no date. */
export const datesOf = (text: string): string[] => daysOf(text).filter((day) => !day.startsWith('-'));

/** Like `datesOf`, but the year may be left out, and the date then starts at its first hyphen: `-03-17`. */
export function daysOf(text: string): string[] {
  if (!/\d/.test(text)) return [];
  const iso = YEAR_FIRST.exec(text);
  if (iso) return isoDate(iso[1], Number(iso[3]), Number(iso[4]));
  const eastern = EASTERN.exec(text);
  if (eastern) return isoDate(eastern[1], Number(eastern[2]), Number(eastern[3]));

  const [, first, , second, year] = YEAR_LAST.exec(text) ?? [];
  if (first) return eitherWay(year, Number(first), Number(second));
  const short = DAY_AND_MONTH.exec(text);
  if (short) return eitherWay(undefined, Number(short[1]), Number(short[2]));

  const worded = MONTH_IN_WORDS.exec(fold(text));
  if (!worded) return [];
  const name = worded[2] ?? worded[3]!;
  const month = MONTHS.findIndex((names) => names.some((each) => each.startsWith(name))) + 1;
  return isoDate(worded[5], month, Number(worded[1] ?? worded[4]));
}

const eitherWay = (year: string | undefined, a: number, b: number) => [
  ...new Set([...isoDate(year, a, b), ...isoDate(year, b, a)]),
];

const fullYear = (written: number) => (written > 99 ? written : written + (written < 50 ? 2000 : 1900));

function isoDate(year: string | undefined, month: number, day: number): string[] {
  if (month < 1 || month > 12 || day < 1 || day > 31) return [];
  const padded = [month, day].map((part) => String(part).padStart(2, '0'));
  return [[year === undefined ? '' : fullYear(Number(year)), ...padded].join('-')];
}
