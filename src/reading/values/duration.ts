import { BadValue, BEYOND_SETTLING } from './bad-value.ts';
import { type Decimal, decimalOf, multiplyDecimals, ONE, parseDecimal } from './decimal.ts';

export const DURATION_UNITS = ['seconds', 'minutes', 'hours'] as const;
export const SHORT_DURATIONS = ['h:mm', 'm:ss'] as const;

export type DurationUnit = (typeof DURATION_UNITS)[number];
export type ShortDuration = (typeof SHORT_DURATIONS)[number];

const SECONDS_IN = { seconds: 1n, minutes: 60n, hours: 3600n };
/** A second is no exact decimal of a minute or an hour. */
const DECIMALS = 6;

/** Days may come first: `1 day, 2:00:00` as in Python, or `1.02:00:00` as in .NET. */
const WITH_COLONS = /^(?:(\d{1,9})(?: days?,? |\.))?(\d{1,12}):([0-5]\d):([0-5]\d(?:[.,]\d{1,9})?)$/;
const WITH_ONE_COLON = /^(\d{1,12}):([0-5]\d)$/;
const AS_IN_ISO = /^P(?=T?\d)(?:(\d{1,9})D)?(?:T(?:(\d{1,12})H)?(?:(\d{1,12})M)?(?:(\d{1,12}(?:\.\d{1,9})?)S)?)?$/i;
const WITH_WORDS = new RegExp(
  String.raw`^(?=\d)(?:(\d{1,9}) ?d(?:ays?)?,? ?)?(?:(\d{1,12}) ?h(?:(?:ou)?rs?)?,? ?)?` +
    String.raw`(?:(\d{1,12}) ?m(?:in(?:ute)?s?)?,? ?)?(?:(\d{1,12}(?:\.\d{1,9})?) ?s(?:ec(?:ond)?s?)?)?$`,
  'i',
);

/** Days, hours, minutes and seconds. */
function partsOf(text: string, short: ShortDuration | undefined, setting: string): (string | undefined)[] | undefined {
  // A bare 12m is as likely to be twelve million.
  if (/^\d+ ?m$/i.test(text)) return undefined;
  const [, first, second] = WITH_ONE_COLON.exec(text) ?? [];
  if (!first) return (WITH_COLONS.exec(text) ?? AS_IN_ISO.exec(text) ?? WITH_WORDS.exec(text))?.slice(1);
  if (short) return short === 'h:mm' ? ['0', first, second] : ['0', '0', first, second];
  throw new BadValue(
    `a duration that can be read in only one way: set ${setting}.shortDuration to "h:mm" or "m:ss"`,
    BEYOND_SETTLING,
  );
}

/** Reads `1:42:07`, `1h 42m` or `PT1H42M7S` as a number of units. `setting` is where a definition names the unit. */
export function parseDuration(
  text: string,
  { unit, shortDuration }: { unit?: DurationUnit | undefined; shortDuration?: ShortDuration | undefined },
  setting: string,
): Decimal | undefined {
  const parts = partsOf(text, shortDuration, setting);
  if (!parts) return undefined;
  if (!unit) throw new BadValue(`a number: to read durations, set ${setting}.unit to "seconds", "minutes" or "hours"`);
  const [days = '0', hours = '0', minutes = '0', seconds = '0'] = parts;
  const { units, scale } = parseDecimal(seconds.replace(',', '.'))!;
  const wholeMinutes = (BigInt(days) * 24n + BigInt(hours)) * 60n + BigInt(minutes);
  const total = wholeMinutes * 60n * 10n ** BigInt(scale) + BigInt(units);
  const divisor = SECONDS_IN[unit] * 10n ** BigInt(scale);
  const rounded = (total * 10n ** BigInt(DECIMALS) * 2n + divisor) / (2n * divisor);
  return multiplyDecimals(decimalOf(rounded, DECIMALS), ONE);
}
