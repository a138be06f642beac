import { useState } from 'react';
import { useParams } from 'react-router';
import { useMay } from '../api/caller.ts';
import { api, queries, type Schema } from '../api/client.ts';
import { useWrite } from '../api/work.ts';
import { countOf } from '../format.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { Card, Facts, Page } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { BatchList } from './batch-list.tsx';
import { CoverageGrid } from './coverage-grid.tsx';
import { DefinitionFields, DefinitionJson } from './definition-fields.tsx';
import { DeliveryDrop } from './dropped-file.tsx';

type Feed = Schema['FeedAnswer'];
const namesIn = (section: object = {}) => Object.keys(section).join(', ');

export default function FeedPage() {
  const name = useParams().name!;
  const query = queries.useQuery('get', '/v1/feeds/{name}', { params: { path: { name } } });
  const [isEditing, setEditing] = useState(false);
  const mayEdit = useMay()('put /v1/feeds/{name}') && query.isSuccess;
  return (
    <Page
      title={name}
      parent={['Feeds', '/feeds']}
      actions={
        mayEdit && (
          <button className="button" onClick={() => setEditing(true)}>
            Change the definition
          </button>
        )
      }
    >
      <Loaded query={query}>
        {(feed) => (
          <>
            <DeliveryDrop feed={name} />
            <Summary {...feed} />
            <CoverageGrid feeds={[feed]} />
            <BatchList feed={name} />
            {isEditing && <DefinitionDialog feed={feed} onClose={() => setEditing(false)} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Summary({ version, definition }: Feed) {
  return (
    <Card title="Definition" aside={`Version ${version}`}>
      <div className="body">
        <Facts
          facts={[
            ['Authority', definition.authority],
            ['Audience', definition.audience],
            ['Product fields', namesIn(definition.product)],
            ['Hints', namesIn(definition.hints)],
            ['Measures', namesIn(definition.measures)],
            ['Attributes', namesIn(definition.attributes)],
            ['Grain', definition.time.grain],
            ['Overlap', definition.overlap ?? 'reject'],
            ['Due', definition.due && `${countOf(definition.due.afterHours, 'hour')} after a period`],
          ]}
        />
      </div>
    </Card>
  );
}

function DefinitionDialog({ feed, onClose }: { feed: Feed; onClose: () => void }) {
  const [definition, setDefinition] = useState(feed.definition);
  const save = useWrite(
    () => api.PUT('/v1/feeds/{name}', { params: { path: { name: feed.name } }, body: definition }),
    {
      done: ({ version }) => `Saved as version ${version}.`,
      onDone: onClose,
      showsError: true,
    },
  );
  return (
    <FormDialog title="Change the definition" action="Save" write={save} onSubmit={save.mutate} onClose={onClose}>
      <div className="form-grid">
        <DefinitionFields definition={definition} onChange={setDefinition} />
        <DefinitionJson definition={definition} onChange={setDefinition} />
      </div>
    </FormDialog>
  );
}
