/** An exact number: `units` × 10^-`scale`. `units` is a bigint only where it is not a safe integer. */
export interface Decimal {
  readonly units: number | bigint;
  /** Zero or more. It is as written, so 1.5 and 1.50 differ in it. */
  readonly scale: number;
}

/**
 * It starts with a bigint to show V8 that `units` may hold anything. V8 would otherwise lay the field out for small
 * integers, and after the first larger one convert each new decimal at its first use, which slows a load by a tenth.
 */
export const ZERO: Decimal = Object.assign({ units: 0n, scale: 0 }, { units: 0 });
export const ONE: Decimal = { units: 1, scale: 0 };
export const POWERS_OF_TEN = Float64Array.from({ length: 256 }, (_, exponent) => Number(`1e${exponent}`));

const MINUS = 45;
const POINT = 46;
const DIGIT_ZERO = 48;

export function decimalOf(units: bigint, scale: number): Decimal {
  if (scale < 0) return decimalOf(units * 10n ** BigInt(-scale), 0);
  return { units: Number.isSafeInteger(Number(units)) ? Number(units) : units, scale };
}

/** Reads the form `-12.50`, and no other. */
export function parseDecimal(text: string): Decimal | undefined {
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  let units = 0;
  let point = -1;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= DIGIT_ZERO && code <= DIGIT_ZERO + 9) units = units * 10 + (code - DIGIT_ZERO);
    else if (code === POINT && point < 0 && at > start && at < text.length - 1) point = at;
    else return undefined;
  }
  if (text.length === start) return undefined;
  const scale = point < 0 ? 0 : text.length - point - 1;
  if (units > Number.MAX_SAFE_INTEGER) return { units: BigInt(text.replace('.', '')), scale };
  return { units: start === 1 && units > 0 ? -units : units, scale };
}

/** The shortest plain text of a decimal: `1.5`, never `1.50` or `15e-1`. */
export function decimalText({ units, scale }: Decimal): string {
  const digits = String(units < 0 ? -units : units).padStart(scale + 1, '0');
  const fraction = digits.slice(digits.length - scale).replace(/0+$/, '');
  return `${units < 0 ? '-' : ''}${digits.slice(0, digits.length - scale)}${fraction && '.'}${fraction}`;
}

export function addDecimals(one: Decimal, other: Decimal): Decimal {
  if (one.scale === other.scale && typeof one.units === 'number' && typeof other.units === 'number') {
    const units = one.units + other.units;
    if (Number.isSafeInteger(units)) return { units, scale: one.scale };
  }
  const scale = Math.max(one.scale, other.scale);
  const unitsOf = (term: Decimal) => BigInt(term.units) * 10n ** BigInt(scale - term.scale);
  return decimalOf(unitsOf(one) + unitsOf(other), scale);
}

/** The product has no needless zeros: 26.7 × 1000 is 26700, not 26700.0. */
export function multiplyDecimals(one: Decimal, other: Decimal): Decimal {
  let units = BigInt(one.units) * BigInt(other.units);
  let scale = one.scale + other.scale;
  for (; scale > 0 && units % 10n === 0n; scale--) units /= 10n;
  return decimalOf(units, scale);
}
