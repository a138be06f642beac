import { createRequire } from 'node:module';
import type * as StringWidth from 'string-width';

const require = createRequire(import.meta.url);
/** Loaded on first use, since its patterns take as long to compile as Node takes to start. */
const stringWidth = (text: string) => (require('string-width') as typeof StringWidth).default(text);

const NUMBER = /^-?\d+(\.\d+)?$/;

/** Users' text must not steer the terminal. */
export const printable = (text: string): string => text.replaceAll(/\p{Cc}/gu, ' ');

/** A number with thousands separators, from its exact digits. */
export const withSeparators = (value: number | string): string =>
  new Intl.NumberFormat('en', { maximumFractionDigits: 6 }).format(value as number);

function cellText(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'string') return printable(value);
  const json = JSON.stringify(value);
  return NUMBER.test(json) ? withSeparators(json) : printable(json);
}

/** Prints aligned columns, with numbers to the right. */
export function printTable(headings: string[], rows: unknown[][]): void {
  const lines = [headings, ...rows].map((row) => row.map(cellText));
  const columns = headings.map((_, column) => ({
    width: lines.reduce((widest, line) => Math.max(widest, stringWidth(line[column] ?? '')), 0),
    isNumeric: rows.some((row) => NUMBER.test(JSON.stringify(row[column]) ?? '')),
  }));
  for (const line of lines) {
    const cells = columns.map(({ width, isNumeric }, column) => {
      const text = line[column] ?? '';
      const padding = ' '.repeat(width - stringWidth(text));
      return isNumeric ? padding + text : text + padding;
    });
    console.log(cells.join('  ').trimEnd());
  }
}

/** Prints the answer as JSON under `--json`, and otherwise lets `forPeople` present it. */
export function print<Answer>({ json }: { json?: boolean }, answer: Answer, forPeople: (answer: Answer) => void): void {
  if (json) console.log(JSON.stringify(answer, null, 2));
  else forPeople(answer);
}
