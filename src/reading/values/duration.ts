import { BadValue, BEYOND_SETTLING } from './bad-value.ts';
import { type Decimal, decimalOf, multiplyDecimals, ONE, parseDecimal } from './decimal.ts';

export const DURATION_UNITS = ['seconds', 'minutes', 'hours'] as const;
export const SHORT_DURATIONS = ['h:mm', 'm:ss'] as const;

export type DurationUnit = (typeof DURATION_UNITS)[number];
export type ShortDuration = (typeof SHORT_DURATIONS)[number];

const SECONDS_IN = { seconds: 1n, minutes: 60n, hours: 3600n };
/** A second is no exact decimal of a minute or an hour. */
const DECIMALS = 6;

const WITH_COLONS = /^(\d{1,12}):([0-5]\d)(?::([0-5]\d(?:[.,]\d{1,9})?))?$/;
const WITH_LETTERS = /^(?:PT)?(?=\d)(?:(\d{1,12}) ?h)? ?(?:(\d{1,12}) ?m(?:in)?)? ?(?:(\d{1,12}(?:\.\d{1,9})?) ?s)?$/i;

function partsOf(text: string, short: ShortDuration | undefined, setting: string): (string | undefined)[] | undefined {
  const [, ...parts] = WITH_COLONS.exec(text) ?? [];
  // A bare 12m is as likely to be twelve million.
  if (parts.length === 0) return /^\d+ ?m$/i.test(text) ? undefined : WITH_LETTERS.exec(text)?.slice(1);
  if (parts[2] !== undefined || short === 'h:mm') return parts;
  if (short === 'm:ss') return ['0', ...parts];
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
  const [hours = '0', minutes = '0', seconds = '0'] = parts;
  const { units, scale } = parseDecimal(seconds.replace(',', '.'))!;
  const total = (BigInt(hours) * 3600n + BigInt(minutes) * 60n) * 10n ** BigInt(scale) + BigInt(units);
  const divisor = SECONDS_IN[unit] * 10n ** BigInt(scale);
  const rounded = (total * 10n ** BigInt(DECIMALS) * 2n + divisor) / (2n * divisor);
  return multiplyDecimals(decimalOf(rounded, DECIMALS), ONE);
}
