const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const YEAR_FIRST = /^((?:19|20)\d\d)(?=\d{4}(?!\d)|\D)([-/.]?)(\d\d?)\2(\d\d?)(?:[T ]\d\d:.*)?$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/;
const MONTH_IN_WORDS =
  /^(?:[a-z]{3,9},? )??(?:(\d\d?)(?:st|nd|rd|th)?[ -]([a-z]{3,9})|([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?)[,.]?[ -](\d{4}|\d\d)$/i;

/** The ISO dates that a text may mean: two where day and month could be swapped, none if it is no date. */
export function datesOf(text: string): string[] {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return isoDate(Number(iso[1]), Number(iso[3]), Number(iso[4]));

  const numeric = YEAR_LAST.exec(text);
  if (numeric) {
    const [first, second, year] = [Number(numeric[1]), Number(numeric[3]), fullYear(Number(numeric[4]))];
    return [...new Set([...isoDate(year, first, second), ...isoDate(year, second, first)])];
  }

  const worded = MONTH_IN_WORDS.exec(text);
  if (!worded) return [];
  const month = MONTHS.indexOf((worded[2] ?? worded[3]!).slice(0, 3).toLowerCase()) + 1;
  return isoDate(fullYear(Number(worded[5])), month, Number(worded[1] ?? worded[4]));
}

const fullYear = (written: number) => (written > 99 ? written : written + (written < 50 ? 2000 : 1900));

function isoDate(year: number, month: number, day: number): string[] {
  if (month < 1 || month > 12 || day < 1 || day > 31) return [];
  return [`${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`];
}
