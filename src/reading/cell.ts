/** A typed number that a double would round, in the notation of JSON. */
export class LongNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** A cell of a sheet that is merged with one above it. It repeats a name or a date, but a figure counts once. */
export class MergedCell {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** A typed date or time. */
export class Timestamp {
  /** Since 1970. The fraction carries microseconds. */
  readonly milliseconds: number;
  /** False for a reading of some local clock. */
  readonly isUtc: boolean;

  constructor(milliseconds: number, isUtc: boolean) {
    this.milliseconds = milliseconds;
    this.isUtc = isUtc;
  }
}

/** One value of a file. Text may be ambiguous as a number or date; the typed forms never are. */
export type Cell = string | number | LongNumber | MergedCell | Timestamp | null | undefined;

/** Beyond this many milliseconds from 1970 there are no dates. */
const LAST_MOMENT = 8.64e15;

/** A time in milliseconds since 1970 as ISO 8601, with no more decimals than it needs. */
export function instantText(milliseconds: number): string {
  const whole = Math.floor(milliseconds);
  const microseconds = Math.round((milliseconds - whole) * 1000);
  return Temporal.Instant.fromEpochMilliseconds(whole).add({ microseconds }).toString();
}

/** A cell as text. Natural keys are made of this, so it is frozen with their recipe. */
export function cellText(cell: Cell): string {
  if (typeof cell === 'string') return cell;
  if (cell == null) return '';
  if (typeof cell === 'number') return String(cell);
  if (!(cell instanceof Timestamp)) return cell.text;
  if (!(Math.abs(cell.milliseconds) < LAST_MOMENT)) return String(cell.milliseconds);
  const text = instantText(cell.milliseconds);
  return cell.isUtc ? text : text.replace(/(T00:00:00)?Z$/, '');
}

export const isBlank = (cell: Cell): boolean => cell == null || (typeof cell === 'string' && cell.trim() === '');

/** A copy of a text that does not keep alive the block of the file that it was cut from. */
export const detached = (text: string): string => ` ${text}`.slice(1);
