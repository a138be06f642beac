import { messageOf, Problem } from '../platform/problem.ts';

/** A lost connection, a server that is down or out of room, a deadlock. */
const OUTAGE = /^(ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|ENOSPC|EDQUOT|08|40|53|57P)/;

/** Whether an error is one of the surroundings, which is no reason to fail a batch. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Problem) return error.kind === 'unavailable';
  const { code } = error as { code?: unknown };
  return OUTAGE.test(String(code)) || /^Connection terminated|not queryable/.test(messageOf(error));
}

/** An error loses its code on the way out of a thread, and a `Problem` does not. */
export function rethrowOutage(error: unknown): never {
  throw isOutage(error) ? new Problem('unavailable', 'unavailable', messageOf(error)) : error;
}
