import { Signpost } from 'lucide-react';
import { api, PAGED, queries } from '../api/client.ts';
import { formatMoment, formatNumber } from '../format.ts';
import { GoldLink } from '../products/names.tsx';
import { WriteButton } from '../ui/buttons.tsx';
import { Card, Page } from '../ui/layout.tsx';
import { Empty, Paged } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { ReviewTabs } from './review-tabs.tsx';

export default function AliasesPage() {
  const aliases = queries.useInfiniteQuery('get', '/v1/aliases', { params: { query: { limit: 50 } } }, PAGED);
  const empty = (
    <Empty icon={Signpost} title="No aliases yet">
      An alias says which series a source’s title means. Make one with “Set series” in the queue.
    </Empty>
  );
  return (
    <Page title="Review" tabs={<ReviewTabs />}>
      <Card title="Series aliases">
        <Paged query={aliases} empty={empty}>
          {(items) => (
            <Table
              label="Aliases"
              rows={items}
              keyOf={({ id }) => id}
              columns={[
                { head: 'Authority', cell: ({ authority }) => authority },
                { head: 'Its title', cell: ({ title }) => <span className="raw">{title}</span> },
                { head: 'Means', cell: ({ series }) => <GoldLink product={series} /> },
                { head: 'Rows', kind: 'number', cell: ({ rows }) => formatNumber(rows) },
                { head: 'Made', cell: ({ createdBy, createdAt }) => `${createdBy}, ${formatMoment(createdAt)}` },
                { head: 'Reason', cell: ({ reason }) => reason },
                {
                  head: 'Actions',
                  kind: 'actions',
                  cell: ({ id }) => (
                    <WriteButton
                      label="Revoke"
                      warning="The rows of this title are matched again without the alias."
                      done="Revoked."
                      write={() => api.DELETE('/v1/aliases/{id}', { params: { path: { id } } })}
                    />
                  ),
                },
              ]}
            />
          )}
        </Paged>
      </Card>
    </Page>
  );
}
