import { queries } from '../api/client.ts';
import { Page } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { BatchList } from './batch-list.tsx';
import { CoverageGrid } from './coverage-grid.tsx';
import { DeliveryDrop } from './dropped-file.tsx';

export default function FeedsPage() {
  return (
    <Page title="Feeds and batches">
      <DeliveryDrop />
      <Loaded query={queries.useQuery('get', '/v1/feeds')}>
        {({ items }) => items.length > 0 && <CoverageGrid feeds={items} />}
      </Loaded>
      <BatchList />
    </Page>
  );
}
