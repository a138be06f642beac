import { useParams } from 'react-router';
import { queries } from '../api/client.ts';
import { History } from '../products/history.tsx';
import { Page } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { Command, Desk } from './desk.tsx';
import { useDecisions } from './use-decisions.ts';
import { useKeys } from './use-keys.ts';

/** Any source row, waiting or not: the place to correct an accepted match. */
export default function RowPage() {
  const key = useParams().key!;
  const query = queries.useQuery('get', '/v1/products/{key}/review', { params: { path: { key } } });
  const { decide } = useDecisions();
  function undo() {
    if (query.data?.revision) void decide([{ row: query.data, action: 'undo' }]);
  }
  useKeys('u', undo);
  return (
    <Page
      title="Source row"
      parent={['Source rows', '/products/rows']}
      lead={
        <>
          Key <span className="raw">{key}</span>
        </>
      }
      actions={Boolean(query.data?.revision) && <Command shortcut="U" label="Undo its last decision" onClick={undo} />}
    >
      <Loaded query={query}>
        {(row) => (
          <>
            <Desk row={row} onDecide={(choices) => void decide(choices)} />
            <History productKey={key} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
