import { Equal } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { useMay } from '../api/caller.ts';
import { PAGED, queries, type Schema } from '../api/client.ts';
import { formatMoment, formatNumber, formatSigned, labelOf } from '../format.ts';
import { Input, Select } from '../ui/fields.tsx';
import { Card } from '../ui/layout.tsx';
import { Empty, Paged } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { rowAddress } from './names.tsx';

type Movement = Schema['Movement'];

const momentIn = (localTime: string) => (localTime ? new Date(localTime).toISOString() : undefined);

/** Why a product's total moved between two moments. The amounts add up to the difference. */
export function Movements({ masterId, isSeries }: { masterId: string; isSeries: boolean }) {
  const [since, setSince] = useState('');
  const [until, setUntil] = useState('');
  const [feed, setFeed] = useState('');
  const feeds = queries.useQuery('get', '/v1/analytics/fields').data?.feeds.map(({ name }) => name) ?? [];
  const query = {
    ...(isSeries ? { series: masterId } : { gold: masterId }),
    feed: feed ? [feed] : undefined,
    since: momentIn(since),
    until: momentIn(until),
    limit: 25,
  };
  const changes = queries.useInfiniteQuery('get', '/v1/analytics/changes', { params: { query } }, PAGED);
  const { before = {}, after = {}, difference = {} } = changes.data?.pages[0] ?? {};
  const measures = Object.keys(difference).filter(
    (measure) =>
      before[measure] ||
      after[measure] ||
      changes.data?.pages.some(({ items }) => items.some(({ amount }) => amount[measure])),
  );
  const line = (label: string, cellOf: (measure: string) => string) => [label, '', '', '', ...measures.map(cellOf)];

  return (
    <Card title="Why its total moved">
      <div className="body filters">
        <Input label="Since" type="datetime-local" max="9999-12-31T23:59" value={since} onChange={setSince} />
        <Input label="Until" type="datetime-local" max="9999-12-31T23:59" value={until} onChange={setUntil} />
        <Select label="Feed" value={feed} options={[['', 'All feeds'], ...feeds]} onChange={setFeed} />
      </div>
      <Paged query={changes} empty={<Empty icon={Equal} title="Nothing moved it in that time" />}>
        {(movements) => (
          <Table
            label="Movements"
            rows={movements}
            columns={[
              { head: 'When', kind: 'nowrap', cell: ({ at }) => formatMoment(at) },
              { head: 'Cause', cell: ({ cause }) => labelOf(cause) },
              { head: 'Of', cell: (movement) => <Subject {...movement} /> },
              { head: 'By', cell: ({ actor }) => actor },
              ...measures.map((measure): Column<Movement> => ({
                head: measure,
                kind: 'number',
                cell: ({ amount }) => formatSigned(amount[measure]),
              })),
            ]}
            foot={[
              line('Before', (measure) => formatNumber(before[measure] ?? 0)),
              line('Difference', (measure) => formatSigned(difference[measure])),
              line('After', (measure) => formatNumber(after[measure] ?? 0)),
            ]}
          />
        )}
      </Paged>
    </Card>
  );
}

function Subject({ batch, feed, filename, productKey, authority }: Movement) {
  const may = useMay();
  if (productKey) {
    const text = `A row of ${authority}`;
    return may('get /v1/products/{key}/review') ? <Link to={rowAddress(productKey)}>{text}</Link> : text;
  }
  const text = [`Batch ${batch}`, feed, filename].filter(Boolean).join(' · ');
  return may('get /v1/batches/{id}') ? <Link to={`/feeds/batches/${batch}`}>{text}</Link> : text;
}
