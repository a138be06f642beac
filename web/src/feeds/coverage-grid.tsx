import { keepPreviousData } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { queries, type Schema } from '../api/client.ts';
import { addDays, formatDays, labelOf } from '../format.ts';
import { Card } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { feedAddress } from './batch-list.tsx';

const DAYS = 28;
const STATES: Schema['FeedDay']['state'][] = ['loaded', 'late', 'missing', 'not-due', 'not-expected'];

/** Where a feed is due the grid ends today. Otherwise nothing can be missing, and it ends with the latest delivery. */
function useLastDay(feeds: Schema['FeedAnswer'][], feed: string | undefined): string | undefined {
  const latest = queries.useQuery('get', '/v1/batches', {
    params: { query: { feed, status: ['published'], limit: 1 } },
  });
  if (latest.isPending) return undefined;
  const delivered = feeds.some(({ definition }) => definition.due) ? undefined : latest.data?.items[0]?.lastDay;
  return delivered ?? new Date().toISOString().slice(0, 10);
}

export function CoverageGrid({ feeds }: { feeds: Schema['FeedAnswer'][] }) {
  const only = feeds.length === 1 ? feeds[0]?.name : undefined;
  const lastDay = useLastDay(feeds, only);
  const [shift, setShift] = useState(0);
  const to = lastDay && addDays(lastDay, 1 + shift);
  const query = { from: to && addDays(to, -DAYS), to, feed: only ? [only] : undefined };
  const grid = queries.useQuery(
    'get',
    '/v1/coverage',
    { params: { query } },
    { enabled: Boolean(to), placeholderData: keepPreviousData },
  );
  const pager = (
    <>
      {grid.data && formatDays(grid.data.from, addDays(grid.data.to, -1))}
      <button className="button" aria-label="Earlier days" onClick={() => setShift(shift - DAYS)}>
        <ChevronLeft />
      </button>
      <button className="button" aria-label="Later days" onClick={() => setShift(shift + DAYS)}>
        <ChevronRight />
      </button>
    </>
  );
  return (
    <Card title="Coverage" aside={pager}>
      <Loaded query={grid}>
        {(coverage) => (
          <div className="table coverage">
            <table>
              <thead>
                <tr>
                  <th scope="col">Feed</th>
                  {coverage.feeds[0]?.days.map(({ day }) => (
                    <th key={day} scope="col" title={formatDays(day)}>
                      {Number(day.slice(8))}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {coverage.feeds.map(({ feed, days }) => (
                  <tr key={feed}>
                    <th scope="row">
                      <Link to={feedAddress(feed)}>{feed}</Link>
                    </th>
                    {days.map(({ day, state }) => {
                      const label = `${formatDays(day)}: ${labelOf(state)}${coverage.heldDays.includes(day) ? ', held back' : ''}`;
                      return (
                        <td key={day}>
                          <i className={`day ${state}`} role="img" aria-label={label} title={label} />
                        </td>
                      );
                    })}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Loaded>
      <ul className="legend">
        {STATES.map((state) => (
          <li key={state}>
            <i className={`day ${state}`} /> {labelOf(state)}
          </li>
        ))}
      </ul>
    </Card>
  );
}
