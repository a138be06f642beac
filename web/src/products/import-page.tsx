import { Equal } from 'lucide-react';
import { useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { api, PAGED, queries, type Schema } from '../api/client.ts';
import { useWrite } from '../api/work.ts';
import { countOf, formatMoment, formatNumber } from '../format.ts';
import { Status } from '../ui/badges.tsx';
import { WriteButton } from '../ui/buttons.tsx';
import { anyOf, Select } from '../ui/fields.tsx';
import { Card, Figure, Page } from '../ui/layout.tsx';
import { Callout, Empty, Loaded, Paged } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { Changes } from './history.tsx';

type Import = Schema['MasterImport'];
type Outcome = Schema['ImportChange']['outcome'];
const OUTCOMES: Outcome[] = ['added', 'updated', 'conflict'];

export default function ImportPage() {
  const id = Number(useParams().id);
  const query = queries.useQuery(
    'get',
    '/v1/master/imports/{id}',
    { params: { path: { id } } },
    { refetchInterval: ({ state }) => ['waiting', 'undoing'].includes(state.data?.status ?? '') && 400 },
  );
  const { data } = query;
  return (
    <Page
      title={data?.filename ?? `Import ${id}`}
      parent={['Imports', '/products/imports']}
      lead={
        data && (
          <>
            <Status of={data.status} /> Sent by {data.registeredBy}, {formatMoment(data.registeredAt)}
          </>
        )
      }
      actions={data && <Actions {...data} />}
    >
      <Loaded query={query}>
        {({ status, reason, progress, counts, kept }) => (
          <>
            {status === 'waiting' && <progress aria-label="Progress" value={progress} />}
            {status === 'previewed' && <Callout>This is a preview. Nothing has changed yet.</Callout>}
            {Boolean(kept) && <Callout>Undone, but for {countOf(kept!, 'product')} edited since.</Callout>}
            {reason && <Callout tone="bad">{reason}</Callout>}
            {status === 'failed' && (
              <p>
                Nothing has changed. <Link to="/products/imports">Drop the file again</Link>; if it has its own column
                names, map them under “Import options” first.
              </p>
            )}
            {counts && status !== 'waiting' && (
              <>
                <div className="figures">
                  <Figure label="Added" value={formatNumber(counts.added)} />
                  <Figure label="Updated" value={formatNumber(counts.updated)} />
                  <Figure label="Unchanged" value={formatNumber(counts.unchanged)} />
                  <Figure label="Conflicts" value={formatNumber(counts.conflicts)}>
                    A reviewer’s edit is kept
                  </Figure>
                </div>
                <ImportChanges id={id} />
              </>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Actions({ id, status }: Import) {
  const navigate = useNavigate();
  const call = { params: { path: { id } } };
  const apply = useWrite(() => api.POST('/v1/master/imports/{id}/apply', call), {
    onDone: (applied) => void navigate(`/products/imports/${applied.id}`, { replace: true }),
  });
  if (status === 'previewed') {
    return (
      <button className="button primary" disabled={apply.isPending} onClick={() => apply.mutate()}>
        Import it
      </button>
    );
  }
  return (
    status === 'imported' && (
      <WriteButton
        label="Undo the import"
        warning="The products that it added are withdrawn, and those that it changed go back. Later edits by reviewers stay."
        done={() => 'The import is being undone.'}
        write={() => api.POST('/v1/master/imports/{id}/undo', call)}
      />
    )
  );
}

function ImportChanges({ id }: { id: number }) {
  const [outcome, setOutcome] = useState('');
  const params = { path: { id }, query: { outcome: (outcome as Outcome) || undefined, limit: 50 } };
  const list = queries.useInfiniteQuery('get', '/v1/master/imports/{id}/changes', { params }, PAGED);
  return (
    <Card
      title="Changes"
      aside={<Select label="Outcome" hideLabel value={outcome} options={anyOf(OUTCOMES)} onChange={setOutcome} />}
    >
      <Paged query={list} empty={<Empty icon={Equal} title="No such change" />}>
        {(items) => (
          <Table
            label="Changes"
            rows={items}
            columns={[
              { head: 'Master id', kind: 'nowrap', cell: ({ masterId }) => masterId },
              { head: 'Title', cell: ({ title }) => title },
              { head: 'Outcome', cell: (change) => <Status of={change.outcome} /> },
              {
                head: 'Master, then file',
                cell: ({ changes }) => (
                  <Changes changes={changes.map(({ column, ...values }) => ({ name: column, ...values }))} />
                ),
              },
            ]}
          />
        )}
      </Paged>
    </Card>
  );
}
