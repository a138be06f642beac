import { distance } from 'fastest-levenshtein';
import type { Problem } from '../platform/problem.ts';
import { quoted, quotedList, unreadable } from './problems.ts';
import type { Table } from './table.ts';

const LONGEST_COMPARED = 200;

/** What is left of a name without its letter case and spacing: `Weekly Views` and `weekly_views` are alike. */
export const looseName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s_\uFEFF-]/g, '');

/** The position of a column, or -1. An exact name beats a loose one. */
export function findColumn(columns: readonly string[], name: string): number {
  const positionsOf = (isMatch: (column: string) => boolean) =>
    columns.flatMap((column, position) => (isMatch(column) ? [position] : []));
  const loose = looseName(name);
  const exact = positionsOf((column) => column === name);
  const [position = -1, rival] = exact.length > 0 ? exact : positionsOf((column) => looseName(column) === loose);
  if (rival === undefined) return position;
  const message = `Columns ${position + 1} and ${rival + 1} of the file could both be ${quoted(name)}. Rename one of them.`;
  throw unreadable('repeated-column', message, { column: name });
}

function nearestColumn(columns: readonly string[], name: string): string | undefined {
  const wanted = looseName(name);
  const difference = (column: string) => {
    const loose = looseName(column).slice(0, LONGEST_COMPARED);
    const share = distance(loose, wanted) / Math.max(loose.length, wanted.length);
    return loose.includes(wanted) || wanted.includes(loose) ? share / 2 : share;
  };
  const [nearest] = columns.toSorted((one, other) => difference(one) - difference(other));
  return nearest !== undefined && difference(nearest) <= 0.6 ? nearest : undefined;
}

export function missingColumn({ columns, sheet }: Table, name: string, advice = ''): Problem {
  const named = columns.filter((column) => looseName(column) !== '');
  const nearest = nearestColumn(named, name);
  const sentences = [
    `${sheet === undefined ? 'The file' : `Sheet ${quoted(sheet)}`} has no column ${quoted(name)}.`,
    nearest !== undefined && `Did you mean ${quoted(nearest)}?`,
    named.length > 0 && `Its columns are ${quotedList(named)}.`,
    advice,
  ];
  return unreadable('missing-column', sentences.filter(Boolean).join(' '), { column: name });
}
