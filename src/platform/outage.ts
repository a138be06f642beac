import { messageOf } from './problem.ts';

// Codes are Node's or PostgreSQL's. pg's own errors have none, so those go by their words.
const NO_CONNECTION = /^(ECONN\w+|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|08...|57P0[123]|53300)$/;
const LOST_CONNECTION = /^Connection terminated|^Client .* is not queryable$/;
const NO_SPACE = /^(ENOSPC|EDQUOT|53100)$/;
const CROWDED_OUT = /^(40001|40P01|53200)$/;

const codeOf = (error: unknown) => String((error as { code?: unknown } | undefined)?.code);

export const isOutOfSpace = (error: unknown): boolean => NO_SPACE.test(codeOf(error));

/** Whether the surroundings failed and not the work, so that the same work may succeed later. */
export const isOutage = (error: unknown): boolean =>
  [NO_CONNECTION, NO_SPACE, CROWDED_OUT].some((codes) => codes.test(codeOf(error))) ||
  LOST_CONNECTION.test(messageOf(error));
