import { Problem } from '../platform/problem.ts';
import { LIMITS } from '../reading/limits.ts';

const MOST_FIELDS = 100;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The fields of a reference in JSON, as text. `place` names it in a refusal. */
export function readReference(json: unknown, place: string): Record<string, string> {
  const invalid = (fault: string) => new Problem('invalid', 'invalid', `${place}${fault}.`);
  if (!isObject(json)) throw invalid(' must be an object of product fields');
  const fields = Object.entries(json).filter(([, value]) => value !== null && value !== undefined);
  if (fields.length > MOST_FIELDS) throw invalid(` has more than ${MOST_FIELDS} fields`);
  return Object.fromEntries(
    fields.map(([name, value]) => {
      const text = typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
      if (typeof text === 'string' && text.length <= LIMITS.keyFieldLength) return [name, text.trim().normalize('NFC')];
      throw invalid(`.${name} must be a number, or a text of at most ${LIMITS.keyFieldLength} characters`);
    }),
  );
}
