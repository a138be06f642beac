import { Unlink } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { useMay } from '../api/caller.ts';
import { api, PAGED, queries, type Schema } from '../api/client.ts';
import { formatDays } from '../format.ts';
import { Status } from '../ui/badges.tsx';
import { WriteButton } from '../ui/buttons.tsx';
import { useFilters } from '../ui/hooks.ts';
import { Card, Facts, Page } from '../ui/layout.tsx';
import { Callout, Empty, Loaded, Paged } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { EditDialog, MergeDialog } from './gold-dialogs.tsx';
import { GoldTable } from './gold-table.tsx';
import { History } from './history.tsx';
import { Movements } from './movements.tsx';
import { goldAddress, nameOf } from './names.tsx';
import { SourceTable } from './source-table.tsx';

type Product = Schema['GoldProductDetail'];

export default function GoldPage() {
  const may = useMay();
  const [{ id = '-' }] = useFilters('id');
  const query = queries.useQuery('get', '/v1/master/products/{id}', { params: { path: { id } } });
  return (
    <Page
      key={id}
      title={query.data ? nameOf(query.data) : 'Product'}
      parent={['Products', '/products']}
      actions={query.data && may('patch /v1/master/products/{id}') && <Upkeep product={query.data} />}
    >
      <Loaded query={query}>
        {(product) => (
          <>
            {product.masterId !== id && <Callout>{id} has been merged into this product.</Callout>}
            <Description product={product} />
            {product.mergedIds.length > 0 && <MergedIds ids={product.mergedIds} />}
            {may('get /v1/products') && <SourceNames product={product} />}
            {product.parts > 0 && <Related title="Episodes and seasons" query={{ seriesId: product.masterId }} />}
            {product.versions > 0 && <Related title="Versions" query={{ versionOf: product.masterId }} />}
            <Movements masterId={product.masterId} isSeries={isSeries(product)} />
            {may('get /v1/products/{key}/history') && <History productKey={product.key} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

const isSeries = ({ kind, parts }: Product) => kind === 'series' || parts > 0;
const linkTo = (masterId: string | null) => masterId && <Link to={goldAddress(masterId)}>{masterId}</Link>;

function Description({ product }: { product: Product }) {
  const { masterId, seriesId } = product;
  const totals = new URLSearchParams({ by: 'period', filter: `${isSeries(product) ? 'series' : 'gold'}=${masterId}` });
  return (
    <Card title="In the master" aside={<Link to={`/explore?${totals}`}>Explore its totals</Link>}>
      <div className="body">
        <Facts
          facts={[
            ['Master id', masterId],
            ['State', <Status key="state" of={product.state} />],

            ['Kind', product.madeUp ? 'series, known from its episodes' : product.kind],
            ['Series', seriesId !== masterId && linkTo(seriesId)],
            ['Version of', linkTo(product.versionOf)],
            ['Year', product.year],
            ['Air date', product.airDate && formatDays(product.airDate)],
            ['Original title', product.originalTitle],
            ['Other titles', product.aliases.join(' | ')],
            ...Object.entries(product.codes).map(([authority, code]): [string, string] => [`${authority} code`, code]),
            ...Object.entries(product.attributes),
            ['Edited by a reviewer', product.edited.join(', ')],
            [
              'Gold key',
              <span key="key" className="raw">
                {product.key}
              </span>,
            ],
          ]}
        />
      </div>
    </Card>
  );
}

function MergedIds({ ids }: { ids: string[] }) {
  const undoButton = (id: string) => (
    <WriteButton
      label="Undo the merge"
      done={`${id} stands alone again.`}
      write={() => api.POST('/v1/master/products/{id}/unmerge', { params: { path: { id } }, body: {} })}
    />
  );
  return (
    <Card title="Duplicates merged into it">
      <Table
        label="Merged ids"
        rows={ids}
        keyOf={(id) => id}
        columns={[
          { head: 'Master id', cell: (id) => id },
          useMay()('post /v1/master/products/{id}/unmerge') && { head: 'Actions', kind: 'actions', cell: undoButton },
        ]}
      />
    </Card>
  );
}

function SourceNames({ product }: { product: Product }) {
  const query = isSeries(product) ? { seriesId: product.masterId } : { masterId: product.masterId };
  const rows = queries.useInfiniteQuery('get', '/v1/products', { params: { query: { ...query, limit: 15 } } }, PAGED);
  return (
    <Card title="What the sources call it" aside="Open one to correct its match">
      <Paged query={rows} empty={<Empty icon={Unlink} title="No source row points to it" />}>
        {(items) => <SourceTable rows={items} showsGold={isSeries(product)} />}
      </Paged>
    </Card>
  );
}

function Related({ title, query }: { title: string; query: { seriesId?: string; versionOf?: string } }) {
  const params = { query: { ...query, limit: 15 } };
  return (
    <Card title={title}>
      <Paged query={queries.useInfiniteQuery('get', '/v1/master/products', { params }, PAGED)} empty={null}>
        {(products) => <GoldTable products={products} />}
      </Paged>
    </Card>
  );
}

function Upkeep({ product }: { product: Product }) {
  const [dialog, setDialog] = useState<'edit' | 'merge'>();
  const call = { params: { path: { id: product.masterId } }, body: {} };
  const close = () => setDialog(undefined);
  if (product.state === 'withdrawn') return null;
  if (product.state === 'retired') {
    return (
      <WriteButton
        key="restore"
        label="Restore"
        done="Restored."
        write={() => api.POST('/v1/master/products/{id}/restore', call)}
      />
    );
  }
  return (
    <>
      <WriteButton
        label="Retire"
        warning="Nothing is matched to it any more, and its source rows are matched again or go back to review. It can be restored."
        done="Retired."
        write={() => api.POST('/v1/master/products/{id}/retire', call)}
      />
      <button className="button" onClick={() => setDialog('merge')}>
        Merge
      </button>
      <button className="button primary" onClick={() => setDialog('edit')}>
        Edit
      </button>
      {dialog === 'edit' && <EditDialog product={product} onClose={close} />}
      {dialog === 'merge' && <MergeDialog product={product} onClose={close} />}
    </>
  );
}
