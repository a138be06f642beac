import { CalendarCheck, PackageCheck } from 'lucide-react';
import { Link } from 'react-router';
import { queries } from '../api/client.ts';
import { formatDays, formatMoment } from '../format.ts';
import { Status } from '../ui/badges.tsx';
import { Card } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

export function LastRebuild() {
  const { data } = queries.useQuery('get', '/v1/aggregates/runs', { params: { query: { limit: 1 } } });
  const run = data?.items[0];
  if (!run) return data ? 'No totals have been built yet.' : '\u00a0';
  return `The last rebuild of the totals (${run.kind}) ended ${formatMoment(run.finishedAt)}.`;
}

export function LateFeeds() {
  return (
    <Card title="Late feeds" aside="The last 14 days">
      <Loaded query={queries.useQuery('get', '/v1/coverage/overdue')}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty icon={CalendarCheck} title="Nothing is overdue" />
          ) : (
            <Table
              label="Late feeds"
              rows={items}
              columns={[
                { head: 'Feed', cell: ({ feed }) => feed },
                { head: 'Missing', cell: ({ firstDay, lastDay }) => formatDays(firstDay, lastDay) },
                { head: 'Due since', cell: ({ dueAt }) => formatMoment(dueAt) },
              ]}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

export function FailedBatches() {
  const failed = queries.useQuery('get', '/v1/batches', {
    params: { query: { status: ['failed', 'rejected'], limit: 5 } },
  });
  return (
    <Card title="Failed and rejected batches" aside={<Link to="/feeds">All batches</Link>}>
      <Loaded query={failed}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty icon={PackageCheck} title="No batch has failed" />
          ) : (
            <Table
              label="Failed and rejected batches"
              rows={items}
              columns={[
                {
                  head: 'Batch',
                  kind: 'nowrap',
                  cell: ({ id, feed }) => <Link to={`/feeds/batches/${id}`}>{`${id} · ${feed}`}</Link>,
                },
                { head: 'Status', cell: ({ status }) => <Status of={status} /> },
                { head: 'Reason', cell: ({ reason }) => <span className="clamp">{reason}</span> },
              ]}
            />
          )
        }
      </Loaded>
    </Card>
  );
}
