import { KeyRound, Plus } from 'lucide-react';
import { useState } from 'react';
import { api, PAGED, queries, type Schema } from '../api/client.ts';
import { useWrite } from '../api/work.ts';
import { formatMoment } from '../format.ts';
import { Status } from '../ui/badges.tsx';
import { WriteButton } from '../ui/buttons.tsx';
import { Dialog, FormDialog } from '../ui/dialog.tsx';
import { Input, Select } from '../ui/fields.tsx';
import { Card } from '../ui/layout.tsx';
import { Empty, Paged } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

const ROLES = [
  ['analyst', 'Analyst: totals and products'],
  ['reviewer', 'Reviewer: review and the master'],
  ['loader', 'Loader: feeds and batches'],
  ['admin', 'Admin: everything'],
] as const;

function stateOf({ revokedAt, expiresAt }: Schema['ApiKey']) {
  if (revokedAt) return 'revoked';
  return expiresAt && new Date(expiresAt) < new Date() ? 'expired' : 'active';
}

export function Keys() {
  const keys = queries.useInfiniteQuery('get', '/v1/keys', { params: { query: { limit: 50 } } }, PAGED);
  const [isAdding, setAdding] = useState(false);
  const revoke = ({ id, name }: Schema['ApiKey']) => (
    <WriteButton
      label="Revoke"
      warning={`The key of ${name} stops working at once, for good.`}
      done="Revoked."
      write={() => api.DELETE('/v1/keys/{id}', { params: { path: { id } } })}
    />
  );
  return (
    <Card
      title="Keys"
      aside={
        <button className="button" onClick={() => setAdding(true)}>
          <Plus /> New key
        </button>
      }
    >
      <Paged
        query={keys}
        empty={
          <Empty icon={KeyRound} title="No keys yet">
            Give each person their own, so that history can name them.
          </Empty>
        }
      >
        {(items) => (
          <Table
            label="Keys"
            rows={items}
            keyOf={({ id }) => id}
            columns={[
              { head: 'Name', cell: ({ name }) => name },
              { head: 'Role', cell: ({ role, feeds }) => (feeds ? `${role} of ${feeds.join(', ')}` : role) },
              { head: 'State', cell: (key) => <Status of={stateOf(key)} /> },
              { head: 'Made', kind: 'nowrap', cell: ({ createdAt }) => formatMoment(createdAt) },
              { head: 'Expires', kind: 'nowrap', cell: ({ expiresAt }) => formatMoment(expiresAt) },
              { head: 'Actions', kind: 'actions', cell: (key) => stateOf(key) === 'active' && revoke(key) },
            ]}
          />
        )}
      </Paged>
      {isAdding && <NewKey onClose={() => setAdding(false)} />}
    </Card>
  );
}

function NewKey({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState('');
  const [role, setRole] = useState<Schema['NewKey']['role']>('analyst');
  const [feeds, setFeeds] = useState('');
  const limitedTo = (role === 'loader' && feeds.match(/[^\s,]+/g)) || undefined;
  const create = useWrite(() => api.POST('/v1/keys', { body: { name, role, feeds: limitedTo } }), { showsError: true });
  if (create.data) {
    return (
      <Dialog title={`The key of ${create.data.name}`} onClose={onClose}>
        <Input
          label="Copy it now. It is never shown again."
          className="raw"
          readOnly
          value={create.data.key}
          onFocus={({ target }) => target.select()}
        />
      </Dialog>
    );
  }
  return (
    <FormDialog title="New key" action="Create" write={create} onSubmit={create.mutate} onClose={onClose}>
      <Input label="Who or what will hold it" required value={name} onChange={setName} />
      <Select label="Role" value={role} options={ROLES} onChange={setRole} />
      {role === 'loader' && (
        <Input label="Only these feeds" placeholder="All feeds" value={feeds} onChange={setFeeds} />
      )}
    </FormDialog>
  );
}
