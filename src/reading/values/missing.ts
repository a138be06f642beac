import type { ReadingOptions } from '../options.ts';

const USUAL_SPELLINGS = [
  '',
  'n/a',
  '#n/a',
  'na',
  'n.a.',
  '<na>',
  'nan',
  'nat',
  'null',
  'none',
  '\\n',
  '-',
  '--',
  '–',
  '—',
  '0000-00-00',
];

/** Tells whether a text stands for a missing number or date. */
export function missingTest({ nulls = [] }: ReadingOptions): (text: string) => boolean {
  const tidy = (text: string) => text.trim().toLowerCase();
  const spellings = new Set([...USUAL_SPELLINGS, ...nulls.map(tidy)]);
  return (text) => spellings.has(tidy(text));
}
