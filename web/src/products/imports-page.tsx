import { Library } from 'lucide-react';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { api, PAGED, queries, type Schema, sending } from '../api/client.ts';
import { useWrite } from '../api/work.ts';
import { formatMoment, formatNumber, labelOf } from '../format.ts';
import { Status } from '../ui/badges.tsx';
import { DropZone } from '../ui/drop-zone.tsx';
import { Check } from '../ui/fields.tsx';
import { Card, Page } from '../ui/layout.tsx';
import { Empty, Failure, Loading, Paged } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { changedPairs, PairsEditor } from './pairs-editor.tsx';
import { ProductsTabs } from './products-tabs.tsx';

const countColumns = (['added', 'updated', 'unchanged', 'conflicts'] as const).map(
  (count): Column<Schema['MasterImport']> => ({
    head: labelOf(count),
    kind: 'number',
    cell: ({ counts }) => formatNumber(counts?.[count]),
  }),
);

export default function ImportsPage() {
  const imports = queries.useInfiniteQuery('get', '/v1/master/imports', { params: { query: { limit: 25 } } }, PAGED);
  return (
    <Page title="Products" tabs={<ProductsTabs />}>
      <NewImport />
      <Card title="Imports">
        <Paged query={imports} empty={<Empty icon={Library} title="No master has been imported yet" />}>
          {(items) => (
            <Table
              label="Imports"
              rows={items}
              columns={[
                {
                  head: 'File',
                  cell: ({ id, filename }) => <Link to={`/products/imports/${id}`}>{filename ?? `Import ${id}`}</Link>,
                },
                { head: 'Status', cell: ({ status }) => <Status of={status} /> },
                ...countColumns,
                { head: 'By', cell: ({ registeredBy }) => registeredBy },
                { head: 'When', kind: 'nowrap', cell: ({ registeredAt }) => formatMoment(registeredAt) },
              ]}
            />
          )}
        </Paged>
      </Card>
    </Page>
  );
}

function NewImport() {
  const navigate = useNavigate();
  const [overwrite, setOverwrite] = useState(false);
  const [columns, setColumns] = useState<[string, string][]>([]);
  const preview = useWrite(
    (file: File) => {
      const mapping = columns.length > 0 ? JSON.stringify({ columns: changedPairs({}, columns) }) : undefined;
      const query = { filename: file.name, preview: true, overwrite, mapping };
      return api.POST('/v1/master', { params: { query }, ...sending(file) });
    },
    { onDone: ({ id }) => void navigate(`/products/imports/${id}`), showsError: true },
  );
  if (preview.isPending) return <Loading />;
  return (
    <>
      <DropZone label="Drop a master file to see what it would change" onFile={preview.mutate} />
      <Failure error={preview.error} />
      <details>
        <summary>Import options</summary>
        <div className="stack">
          <Check label="Let the file win over reviewers’ edits" checked={overwrite} onChange={setOverwrite} />
          <p className="muted">
            The file needs the columns <span className="raw">id</span> and <span className="raw">title</span>. If it
            calls these or others by its own names, map them before you drop it.
          </p>
          <PairsEditor
            name="Goldkey’s column"
            value="The file’s column"
            adding="Map a column"
            pairs={columns}
            onChange={setColumns}
          />
        </div>
      </details>
    </>
  );
}
