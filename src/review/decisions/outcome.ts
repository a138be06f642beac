import type { Action } from './decisions.dto.ts';

/** What all the decisions on a row come to. */
export interface Outcome {
  verdict: 'confirmed' | 'absent' | null;
  goldKey: string | null;
  rejected: string[];
}

export const UNDECIDED: Outcome = { verdict: null, goldKey: null, rejected: [] };

/** `namedKey` is the gold row that the action names. Every key must be a surviving one. */
export function outcomeAfter(before: Outcome, action: Exclude<Action, 'undo'>, namedKey: string | null): Outcome {
  const rejected = before.rejected.filter((key) => key !== namedKey);
  if (namedKey === null) return { verdict: 'absent', goldKey: null, rejected };
  if (action !== 'reject') return { verdict: 'confirmed', goldKey: namedKey, rejected };
  return { ...(before.goldKey === namedKey ? UNDECIDED : before), rejected: [...rejected, namedKey] };
}
