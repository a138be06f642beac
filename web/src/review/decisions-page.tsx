import { ListChecks } from 'lucide-react';
import { PAGED, queries } from '../api/client.ts';
import { formatMoment, labelOf } from '../format.ts';
import { GoldLink, RowLink } from '../products/names.tsx';
import { Card, Page } from '../ui/layout.tsx';
import { Empty, Paged } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { ReviewTabs } from './review-tabs.tsx';

export default function DecisionsPage() {
  const decisions = queries.useInfiniteQuery('get', '/v1/decisions', { params: { query: { limit: 50 } } }, PAGED);
  return (
    <Page title="Review" tabs={<ReviewTabs />}>
      <Card title="Decisions, newest first" aside="Open a row to undo or change its decision">
        <Paged query={decisions} empty={<Empty icon={ListChecks} title="Nothing has been decided yet" />}>
          {(items) => (
            <Table
              label="Decisions"
              rows={items}
              keyOf={({ id }) => id}
              columns={[
                { head: 'When', kind: 'nowrap', cell: ({ decidedAt }) => formatMoment(decidedAt) },
                { head: 'Who', cell: ({ actor }) => actor },
                { head: 'Source row', cell: (decision) => <RowLink row={decision} /> },
                { head: 'Decision', cell: ({ action }) => labelOf(action) },
                { head: 'Product', cell: ({ product }) => <GoldLink product={product} /> },
                { head: 'Reason', cell: ({ reason }) => reason },
              ]}
            />
          )}
        </Paged>
      </Card>
    </Page>
  );
}
