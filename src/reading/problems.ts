import { Problem } from '../platform/problem.ts';
import { LIMITS } from './limits.ts';

const EXCERPT_LENGTH = 120;

export const unreadable = (code: string, message: string, details?: Record<string, unknown>) =>
  new Problem('unreadable', code, message, details);

export const pastLimit = (what: string, limit: number, unit: string, advice = '') =>
  unreadable('past-limit', `${what} is past the limit of ${limit.toLocaleString('en')} ${unit}. ${advice}`.trim());

export const tooManyColumns = () => pastLimit('The file', LIMITS.columns, 'columns');

export const tooDeep = () => pastLimit('The file', LIMITS.nesting, 'levels of nesting');

export const cutOff = (where: string) => unreadable('cut-off', `The file is cut off: it ends ${where}.`);

export const emptyFile = () => unreadable('empty-file', 'The file is empty.');

/** A short, printable copy of a value from a file, safe to store and to show in a terminal. */
export function excerpt(text: string): string {
  const short = text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
  const escaped = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return short.toWellFormed().replaceAll(/\p{Cc}/gu, escaped);
}

export const quoted = (text: string) => `"${excerpt(text)}"`;

export const quotedList = (texts: readonly string[], most = 20) =>
  texts.slice(0, most).map(quoted).join(', ') + (texts.length > most ? ', …' : '');
