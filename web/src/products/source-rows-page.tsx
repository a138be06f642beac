import { SearchX } from 'lucide-react';
import { api, PAGED, queries, type Schema } from '../api/client.ts';
import { FeedSelect } from '../feeds/feed-select.tsx';
import { DownloadButton } from '../ui/buttons.tsx';
import { anyOf, Select } from '../ui/fields.tsx';
import { FilterInput } from '../ui/filter-input.tsx';
import { listOf, useFilters } from '../ui/hooks.ts';
import { Card, Page } from '../ui/layout.tsx';
import { Empty, Paged } from '../ui/states.tsx';
import { ProductsTabs } from './products-tabs.tsx';
import { SourceTable } from './source-table.tsx';

type Status = Schema['StatusTally']['status'];
const STATUSES: Status[] = ['matched', 'confirmed', 'provisional', 'unmatched', 'absent', 'inferred'];

export default function SourceRowsPage() {
  const [{ q, feed, status }, change] = useFilters('q', 'feed', 'status');
  const query = { q, feed, status: listOf<Status>(status) };
  const rows = queries.useInfiniteQuery('get', '/v1/products', { params: { query: { ...query, limit: 50 } } }, PAGED);
  const crosswalk = (
    <DownloadButton
      filename="crosswalk.csv"
      fetch={() => api.GET('/v1/crosswalk', { params: { query }, parseAs: 'blob' })}
    >
      Export the crosswalk
    </DownloadButton>
  );
  return (
    <Page title="Products" actions={crosswalk} tabs={<ProductsTabs />}>
      <div className="filters">
        <FilterInput
          label="Words as a source wrote them"
          type="search"
          className="grow"
          value={q}
          onChange={(text) => change({ q: text })}
        />
        <FeedSelect value={feed} onChange={(name) => change({ feed: name })} />
        <Select
          label="Status"
          value={status ?? ''}
          options={anyOf(STATUSES)}
          onChange={(value) => change({ status: value })}
        />
      </div>
      <Card title="Source rows" aside="Open one to correct its match">
        <Paged query={rows} empty={<Empty icon={SearchX} title="No source row fits" />}>
          {(items) => <SourceTable rows={items} />}
        </Paged>
      </Card>
    </Page>
  );
}
