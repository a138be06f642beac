import type { Answer } from '../analytics/answer.dto.ts';
import type { Explanation } from '../analytics/explain.dto.ts';
import type { Figures } from '../analytics/measures.ts';
import { printable, printTable, withSeparators } from './output.ts';

/** Fields that repeat another, or that only a program needs. `--json` has them. */
const UNPRINTED = new Set(['goldKey', 'seriesKey', 'seriesId', 'firstDay', 'lastDay', 'unresolved', 'missing']);
/** Whole numbers that are not amounts, and so take no separators. */
const NUMERALS = new Set(['releaseYear', 'batch']);

// The client keeps a number with many digits as raw JSON, so figures are read through JSON.stringify.
const percentOf = (share: number) => share.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 });

function listed(figures: Figures | Record<string, number>): string {
  const digits = Object.entries(figures).map(([name, value]) => [name, JSON.stringify(value)] as const);
  const given = digits.filter(([, value]) => value !== '0' && value !== 'null');
  return given.map(([name, value]) => `${name} ${withSeparators(value)}`).join(', ');
}

function* remarks(answer: Answer): Generator<string> {
  const shares = Object.entries(answer.unresolvedShare).filter(([, share]) => share);
  const straddling = listed(answer.straddling);
  if (answer.next) yield 'There are more items: raise --limit, or save them all with --out.';
  if (shares.length > 0) {
    const parts = shares.map(([name, share]) => `${percentOf(Number(JSON.stringify(share)))} of ${name}`);
    yield `Unresolved (LOC below ${answer.minLoc}): ${parts.join(', ')}.`;
  }
  if (straddling) yield `Not counted, since their periods straddle: ${straddling}. Try --by period.`;
  if (listed(answer.missing)) yield `Facts with no value: ${listed(answer.missing)}.`;
  for (const { feeds, measures } of answer.sharedAudiences)
    yield `${feeds.join(' and ')} count the same people, so there is no total of ${measures.join(' or ')}.`;
  for (const { feed, firstDay, lastDay } of answer.missingFeeds)
    yield `${feed} is missing from ${firstDay} to ${lastDay}.`;
  if (answer.heldDays.length > 0) yield `Held back: ${answer.heldDays.join(', ')}.`;
}

export function printAnswer(answer: Answer): void {
  const { items, total, unresolved, creditedBy } = answer;
  const measures = Object.keys(total);
  const labels = Object.keys(items[0] ?? {}).filter(
    (name) => !measures.includes(name) && !UNPRINTED.has(name) && items.some((item) => item[name] !== null),
  );
  const rows = items.map((item) => [
    ...labels.map((name) => (NUMERALS.has(name) ? (item[name] as number | null)?.toString() : item[name])),
    ...measures.map((name) => item[name]),
  ]);
  const headings = labels.length > 0 ? labels : [''];
  const footer = (label: string, figures: Figures) => [
    ...headings.map((_, index) => (index === 0 ? label : '')),
    ...measures.map((name) => figures[name]),
  ];
  printTable(
    [...headings, ...measures],
    [
      ...(labels.length > 0 ? rows : []),
      ...(creditedBy ? [footer('unresolved', unresolved)] : []),
      footer('total', total),
    ],
  );
  const notes = [...remarks(answer)].map(printable);
  if (notes.length > 0) console.log(`\n${notes.join('\n')}`);
}

export function printExplanation({ masterId, title, before, after, items, next }: Explanation): void {
  const measures = Object.keys(after);
  const amounts = (figures: Figures) => measures.map((name) => figures[name]);
  const rows = items.map(({ at, cause, amount, batch, feed, filename, productKey, authority, actor }) => {
    const subject = batch ? [`batch ${batch} of ${feed}`, filename] : [`${authority} product ${productKey}`, actor];
    return [at, cause, subject.filter(Boolean).join(', '), ...amounts(amount)];
  });
  console.log(printable(`${title} (${masterId})`), '\n');
  printTable(
    ['when', 'cause', 'what', ...measures],
    [['before', '', '', ...amounts(before)], ...rows, ['after', '', '', ...amounts(after)]],
  );
  if (next) console.log('\nThere are more changes: raise --limit.');
}
