import type { Decimal } from '../reading/values/decimal.ts';
import { DAY_MS } from '../reading/values/days.ts';

/** PostgreSQL counts from the year 2000. */
const EPOCH_MS = Date.UTC(2000, 0);
const EPOCH_DAY = EPOCH_MS / DAY_MS;
const WORD = 2 ** 32;
const NUMERIC_TYPE = 1700;
const NUMERIC_NEGATIVE = 0x4000;
const POWERS = [1, 10, 100, 1000, 10_000];

/** The digits of a numeric in base 10,000, the lowest first. */
const digits = new Int32Array(256);

/** Rows in the binary format of COPY, which costs the server far less than text. */
export class CopyBuffer {
  private bytes = Buffer.allocUnsafeSlow(4096);
  view = new DataView(this.bytes.buffer);
  length = 0;

  get written(): Buffer {
    return this.bytes.subarray(0, this.length);
  }

  startRow(fields: number): void {
    const at = this.claim(2);
    this.view.setInt16(at, fields);
  }

  null(): void {
    this.word(-1);
  }

  int(value: number): void {
    const at = this.claim(8);
    this.view.setInt32(at, 4);
    this.view.setInt32(at + 4, value);
  }

  /** A safe integer as a `bigint`. */
  long(value: number): void {
    const at = this.claim(12);
    const high = Math.floor(value / WORD);
    this.view.setInt32(at, 8);
    this.view.setInt32(at + 4, high);
    this.view.setUint32(at + 8, value - high * WORD);
  }

  /** Takes the key's place, since a `bigint` that is passed on is an object. */
  key(keys: BigInt64Array, place: number): void {
    const at = this.claim(12);
    this.view.setInt32(at, 8);
    this.view.setBigInt64(at + 4, keys[place]!);
  }

  date(day: number): void {
    this.int(day - EPOCH_DAY);
  }

  moment(milliseconds: number): void {
    this.long(Math.round((milliseconds - EPOCH_MS) * 1000));
  }

  text(value: string | null): void {
    if (value === null) return this.null();
    const at = this.claim(4 + value.length * 3);
    const { bytes } = this;
    // Most texts are a few ASCII characters, for which a call into Node costs more than the copying.
    let size = 0;
    for (let code; size < value.length && (code = value.charCodeAt(size)) < 0x80; size++) bytes[at + 4 + size] = code;
    if (size < value.length) size = bytes.write(value, at + 4);
    this.view.setInt32(at, size);
    this.length = at + 4 + size;
  }

  /** Equal numbers give equal bytes: 1.50 is written as 1.5. */
  numeric(value: Decimal | null): void {
    if (value === null) return this.null();
    let { scale } = value;
    // The lowest digit is padded with zeros, so that the decimal point falls between two digits.
    const padding = -scale & 3;
    const count = splitDigits(value.units, padding);
    const weight = count - 1 - ((scale + padding) >> 2);
    let lowest = 0;
    while (lowest < count && digits[lowest] === 0) lowest++;
    let zeros = lowest * 4 - padding;
    for (let digit = digits[lowest]!; lowest < count && digit % 10 === 0; digit = (digit / 10) | 0) zeros++;
    const size = count - lowest;
    scale = size === 0 ? 0 : Math.max(0, scale - zeros);

    let at = this.claim(12 + 2 * size);
    const { view } = this;
    view.setInt32(at, 8 + 2 * size);
    view.setInt16(at + 4, size);
    view.setInt16(at + 6, size === 0 ? 0 : weight);
    view.setInt16(at + 8, value.units < 0 ? NUMERIC_NEGATIVE : 0);
    view.setInt16(at + 10, scale);
    at += 12;
    for (let index = count - 1; index >= lowest; index--, at += 2) view.setInt16(at, digits[index]!);
  }

  numerics(values: Decimal[] | null): void {
    if (values === null) return this.null();
    const at = this.claim(4);
    // One dimension, no nulls, the type of the elements, their number and the index of the first.
    for (const header of [1, 0, NUMERIC_TYPE, values.length, 1]) this.word(header);
    for (const value of values) this.numeric(value);
    this.view.setInt32(at, this.length - at - 4);
  }

  private word(value: number): void {
    const at = this.claim(4);
    this.view.setInt32(at, value);
  }

  /** Makes room for more bytes, and tells where they start. */
  private claim(size: number): number {
    const at = this.length;
    this.length += size;
    if (this.length > this.bytes.length) {
      const larger = Buffer.allocUnsafeSlow(this.length * 2);
      this.bytes.copy(larger, 0, 0, at);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    return at;
  }
}

/** Fills `digits` with |units| × 10^padding, and tells how many there are. */
function splitDigits(units: number | bigint, padding: number): number {
  let count = 0;
  let base = POWERS[4 - padding]!;
  let large = units < 0 ? -units : units;
  for (; large > Number.MAX_SAFE_INTEGER; base = 10_000) {
    digits[count++] = Number(BigInt(large) % BigInt(base));
    large = BigInt(large) / BigInt(base);
  }
  for (let rest = Number(large); rest > 0; base = 10_000) {
    const higher = Math.floor(rest / base);
    digits[count++] = rest - higher * base;
    rest = higher;
  }
  digits[0]! *= POWERS[padding]!;
  return count;
}
