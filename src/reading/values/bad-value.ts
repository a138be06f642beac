/** Why a value cannot be read until more is known about its column. */
export interface Doubt {
  /** False if only a setting can settle it. */
  canSettle: boolean;
  /** Whether values read since have ruled out a convention. */
  isNarrowed(): boolean;
}

export const BEYOND_SETTLING: Doubt = { canSettle: false, isNarrowed: () => false };

/** Thrown for a value that cannot be read. It is no `Error`, since a file may cause millions and stacks are costly. */
export class BadValue {
  /** What should have been there, as in "a number". */
  readonly expected: string;
  readonly doubt: Doubt | undefined;
  found: { column: string | undefined; value: string } | undefined;

  constructor(expected: string, doubt?: Doubt) {
    this.expected = expected;
    this.doubt = doubt;
  }
}
