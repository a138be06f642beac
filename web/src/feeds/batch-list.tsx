import { Inbox } from 'lucide-react';
import { Link } from 'react-router';
import { PAGED, queries, type Schema } from '../api/client.ts';
import { formatDays, formatMoment, formatNumber } from '../format.ts';
import { Status } from '../ui/badges.tsx';
import { anyOf, Select } from '../ui/fields.tsx';
import { listOf, useFilters } from '../ui/hooks.ts';
import { Card } from '../ui/layout.tsx';
import { Empty, Paged } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

type BatchStatus = Schema['Batch']['status'];
const STATUSES: BatchStatus[] = ['published', 'loading', 'failed', 'rejected', 'superseded', 'withdrawn'];

export const feedAddress = (name: string) => `/feeds/named/${name}`;

export function BatchList({ feed }: { feed?: string }) {
  const [{ status }, change] = useFilters('status');
  const query = { feed, status: listOf<BatchStatus>(status), limit: 25 };
  const batches = queries.useInfiniteQuery('get', '/v1/batches', { params: { query } }, PAGED);
  return (
    <Card
      title="Batches"
      aside={
        <Select
          label="Status"
          hideLabel
          value={status ?? ''}
          options={anyOf(STATUSES)}
          onChange={(value) => change({ status: value })}
        />
      }
    >
      <Paged
        query={batches}
        empty={<Empty icon={Inbox} title={status ? `No batch is ${status}` : 'No file has been delivered yet'} />}
      >
        {(items) => (
          <Table
            label="Batches"
            rows={items}
            keyOf={({ id }) => id}
            columns={[
              { head: 'No.', kind: 'number', cell: ({ id }) => id },
              {
                head: 'File',
                cell: ({ id, filename }) => <Link to={`/feeds/batches/${id}`}>{filename ?? `Batch ${id}`}</Link>,
              },
              !feed && { head: 'Feed', kind: 'nowrap', cell: (batch) => batch.feed },
              {
                head: 'Status',
                kind: 'nowrap',
                cell: (batch) => (
                  <>
                    <Status of={batch.status} /> {batch.flags.length > 0 && <Status of="flagged" />}
                  </>
                ),
              },
              { head: 'Covers', kind: 'nowrap', cell: ({ firstDay, lastDay }) => formatDays(firstDay, lastDay) },
              { head: 'Rows', kind: 'number', cell: ({ rows }) => formatNumber(rows) },
              { head: 'Delivered', kind: 'nowrap', cell: ({ registeredAt }) => formatMoment(registeredAt) },
            ]}
          />
        )}
      </Paged>
    </Card>
  );
}
