/** The HTTP status of each kind of refusal. The CLI derives its exit code from the same number. */
const STATUSES = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  gone: 410,
  'too-large': 413,
  unreadable: 422,
  'too-many': 429,
  unavailable: 503,
  'no-space': 507,
} as const;

export type ProblemKind = keyof typeof STATUSES;

export interface ProblemData {
  kind: ProblemKind;
  code: string;
  message: string;
  details: Record<string, unknown>;
}

/** An expected refusal, worded for the user. Any other error is a fault in Goldkey or in its surroundings. */
export class Problem extends Error implements ProblemData {
  readonly kind: ProblemKind;
  /** Stable, for programs to act on. */
  readonly code: string;
  /** Further members of the problem document. */
  readonly details: Record<string, unknown>;

  constructor(kind: ProblemKind, code: string, message: string, details: Record<string, unknown> = {}) {
    super(message);
    this.kind = kind;
    this.code = code;
    this.details = details;
  }

  static from({ kind, code, message, details }: ProblemData): Problem {
    return new Problem(kind, code, message, details);
  }

  get status(): number {
    return STATUSES[this.kind];
  }

  toJSON(): ProblemData {
    return { kind: this.kind, code: this.code, message: this.message, details: this.details };
  }
}

export const notFound = (what: string) => new Problem('missing', 'not-found', `There is no ${what}.`);

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
