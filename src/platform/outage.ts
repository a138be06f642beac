import { messageOf } from './problem.ts';

// Codes are Node's or PostgreSQL's. pg's own errors have none, so those go by their words.
const NO_CONNECTION = /^(ECONN\w+|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|08...|57P0[123]|53300)$/;
const LOST_CONNECTION = /^Connection terminated|^Client .* is not queryable$/;
const NO_SPACE = /^(ENOSPC|EDQUOT|53100)$/;
const CROWDED_OUT = /^(40001|40P01|53200)$/;
/** Values that PostgreSQL cannot hold or read: a NUL, a malformed or oversized number or date, a negative limit. */
const BAD_VALUE = /^(22021|22P05|22P02|22003|22007|22008|2201W|2201X)$/;

const codeOf = (error: unknown) => String((error as { code?: unknown } | undefined)?.code);

export const isOutOfSpace = (error: unknown): boolean => NO_SPACE.test(codeOf(error));

export const isBadValue = (error: unknown): boolean => BAD_VALUE.test(codeOf(error));

/** Whether the surroundings failed and not the work, so that the same work may succeed later. */
export const isOutage = (error: unknown): boolean =>
  [NO_CONNECTION, NO_SPACE, CROWDED_OUT].some((codes) => codes.test(codeOf(error))) ||
  LOST_CONNECTION.test(messageOf(error));
