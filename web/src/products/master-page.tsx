import { keepPreviousData } from '@tanstack/react-query';
import { Library, Plus, SearchX } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { useMay } from '../api/caller.ts';
import { api, PAGED, queries, type Schema } from '../api/client.ts';
import { countOf, labelOf } from '../format.ts';
import { DownloadButton } from '../ui/buttons.tsx';
import { Select } from '../ui/fields.tsx';
import { FilterInput } from '../ui/filter-input.tsx';
import { useFilters } from '../ui/hooks.ts';
import { Card, Page } from '../ui/layout.tsx';
import { Empty, Loaded, Paged } from '../ui/states.tsx';
import { NewProductDialog } from './gold-dialogs.tsx';
import { GoldTable } from './gold-table.tsx';
import { LONGEST_SEARCH } from './master-search.tsx';
import { ProductsTabs } from './products-tabs.tsx';

type State = Schema['GoldProduct']['state'];
const STATES: State[] = ['live', 'merged', 'retired'];

export default function MasterPage() {
  const may = useMay();
  const [{ q, state = 'live' }, change] = useFilters('q', 'state');
  const [isCreating, setCreating] = useState(false);
  const words = q?.trim();
  const actions = (
    <>
      <DownloadButton filename="master.csv" fetch={() => api.GET('/v1/master/export', { parseAs: 'blob' })}>
        Export
      </DownloadButton>
      {may('post /v1/master/products') && (
        <button className="button primary" onClick={() => setCreating(true)}>
          <Plus /> New product
        </button>
      )}
    </>
  );
  return (
    <Page title="Products" actions={actions} tabs={<ProductsTabs />}>
      <div className="filters">
        <FilterInput
          label="Search the master"
          type="search"
          className="grow"
          placeholder="Title, episode or id"
          maxLength={LONGEST_SEARCH}
          value={q}
          onChange={(text) => change({ q: text })}
        />
        {!words && (
          <Select
            label="State"
            value={state}
            options={STATES.map((each) => [each, labelOf(each)])}
            onChange={(each) => change({ state: each })}
          />
        )}
      </div>
      {words ? <Found words={words} /> : <Listed state={state as State} />}
      {isCreating && <NewProductDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function Found({ words }: { words: string }) {
  const params = { query: { q: words, limit: 50 } };
  return (
    <Card title="Best fits first">
      <Loaded query={queries.useQuery('get', '/v1/master/search', { params }, { placeholderData: keepPreviousData })}>
        {({ items }) =>
          items.length > 0 ? (
            <GoldTable products={items} />
          ) : (
            <Empty icon={SearchX} title="The master has nothing like that" />
          )
        }
      </Loaded>
    </Card>
  );
}

function Listed({ state }: { state: State }) {
  const mayImport = useMay()('post /v1/master');
  const summary = queries.useQuery('get', '/v1/master').data;
  const list = queries.useInfiniteQuery(
    'get',
    '/v1/master/products',
    { params: { query: { state, limit: 50 } } },
    PAGED,
  );
  const empty = (
    <Empty icon={Library} title={`The master has no ${state} products`}>
      {state === 'live' && mayImport && <Link to="/products/imports">Import a master file</Link>}
    </Empty>
  );
  return (
    <Card
      title={`${labelOf(state)} products`}
      aside={summary && state === 'live' && countOf(summary.products, 'product')}
    >
      <Paged query={list} empty={empty}>
        {(products) => <GoldTable products={products} />}
      </Paged>
    </Card>
  );
}
