import type { Coverage, FeedDay, OverdueFeeds } from '../../completeness/completeness.dto.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client } from '../client.ts';
import { print, printTable } from '../output.ts';

const MARKS: Record<FeedDay['state'], string> = {
  loaded: '#',
  late: 'L',
  partial: 'P',
  missing: '!',
  'not-due': '.',
  'not-expected': '_',
};

function printGrid({ from, feeds, heldDays }: Coverage): void {
  printTable(
    ['feed', `days from ${from}`],
    feeds.map(({ feed, days }) => [feed, days.map(({ state }) => MARKS[state]).join('')]),
  );
  const legend = Object.entries(MARKS).map(([state, mark]) => `${mark} ${state.replace('-', ' ')}`);
  console.log(`\n${legend.join('   ')}`);
  if (heldDays.length > 0) console.log(`Held back from the totals: ${heldDays.join(', ')}`);
}

function printOverdue({ items }: OverdueFeeds): void {
  if (items.length === 0) return console.log('No feed is overdue.');
  printTable(
    ['feed', 'first day', 'last day', 'due since', 'lacks'],
    items.map(({ feed, firstDay, lastDay, dueAt, partial }) => [
      feed,
      firstDay,
      lastDay,
      dueAt,
      partial ? 'a part' : 'all',
    ]),
  );
}

export const coverageCommand = clientCommand('coverage')
  .description('show which days each feed has delivered')
  .argument('[feeds...]', 'only these feeds')
  .option('--from <day>', 'the first day (default: 14 days before the end)')
  .option('--to <day>', 'the day after the last (default: tomorrow)')
  .option('--overdue', 'list every day that is past due, in place of the grid')
  .action(async (feeds: string[], options: ClientOptions & { from?: string; to?: string; overdue?: boolean }) => {
    const client = new Client(options);
    const query = { from: options.from, to: options.to, feed: feeds };
    if (options.overdue) print(options, await client.get<OverdueFeeds>('/v1/coverage/overdue', query), printOverdue);
    else print(options, await client.get<Coverage>('/v1/coverage', query), printGrid);
  });
