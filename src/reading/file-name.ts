import { quoted, unreadable } from './problems.ts';

const YEAR = String.raw`(?:19|20)\d\d`;
const DATE = String.raw`${YEAR}[-_.]?[01]\d[-_.]?[0-3]\d`;
const MONTH = String.raw`\d{2}|\d|\p{L}{3,9}`;

const PLACEHOLDERS = {
  value: '.+?',
  date: DATE,
  year: YEAR,
  month: MONTH,
  day: String.raw`\d{1,2}`,
  lastDate: DATE,
  lastYear: YEAR,
  lastMonth: MONTH,
  lastDay: String.raw`\d{1,2}`,
};

export type Placeholder = keyof typeof PLACEHOLDERS;

/** Matching takes longer by a power of the name's length for each wildcard. */
const MOST_WILDCARDS = 3;

export const placeholdersIn = (pattern: string): string[] =>
  Array.from(pattern.matchAll(/\{(\w*)\}/g), ([, name]) => name!);

/** What is wrong with a pattern that may use the given placeholders. */
export function patternFault(pattern: string, allowed: readonly Placeholder[]): string | undefined {
  const names = placeholdersIn(pattern);
  if (
    names.length === 0 ||
    new Set(names).size < names.length ||
    names.some((name) => !allowed.includes(name as Placeholder))
  ) {
    return `must mark its parts with ${allowed.map((name) => `{${name}}`).join(', ')}, each at most once`;
  }
  return pattern.split(/\*|\{value\}/).length > MOST_WILDCARDS + 1
    ? `may hold at most ${MOST_WILDCARDS} wildcards`
    : undefined;
}

function compile(pattern: string): RegExp {
  const parts = pattern.split(/(\*|\{\w*\})/).map((part) => {
    const name = /^\{(\w*)\}$/.exec(part)?.[1] as Placeholder | undefined;
    if (name) return `(?<${name}>${PLACEHOLDERS[name]})`;
    // A wildcard never ends inside a run of digits, where it could make a date of the end of some other number.
    return part === '*' ? String.raw`.*?(?!(?<=\d)\d)` : RegExp.escape(part);
  });
  return new RegExp(`^${parts.join('')}$`, 'iu');
}

/** The parts of a file's name that a pattern such as `views_{date}*` marks. */
export function matchFileName(pattern: string, fileName: string | undefined): Partial<Record<Placeholder, string>> {
  const baseName = fileName?.split(/[/\\]/).at(-1);
  const parts = baseName === undefined ? undefined : compile(pattern).exec(baseName)?.groups;
  if (parts) return parts;
  const cause = baseName === undefined ? 'it came without one' : `${quoted(baseName)} does not fit`;
  throw unreadable('wrong-file-name', `The file needs a name like ${quoted(pattern)}, but ${cause}.`);
}
