import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { api, bodyOf, problemOf, type Schema, sending } from '../api/client.ts';
import { useWrite } from '../api/work.ts';
import { Input } from '../ui/fields.tsx';
import { useSettled } from '../ui/hooks.ts';
import { Card } from '../ui/layout.tsx';
import { Callout, Failure, Loaded } from '../ui/states.tsx';
import { ColumnTable } from './column-table.tsx';
import type { Definition } from './column-uses.ts';
import { DefinitionFields, DefinitionJson } from './definition-fields.tsx';
import { droppedFile, isSampled, sampleOf } from './dropped-file.tsx';
import { DryRun, verdictOf } from './dry-run.tsx';

interface Props {
  dropped: { file: File; id: number };
  /** The feed that gets the file, unless it is to be a new one. */
  feed: Schema['FeedAnswer'] | undefined;
  initial: Definition;
  columns: Schema['SuggestedColumnDto'][];
  takenNames: string[];
}

const feedNameFor = (filename: string) =>
  filename
    .replace(/\..*/, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? '';

export function MappingForm({ dropped: { file, id }, feed, initial, columns, takenNames }: Props) {
  const navigate = useNavigate();
  const [name, setName] = useState(feed?.name ?? feedNameFor(file.name));
  const [definition, setDefinition] = useState(initial);
  const [days, setDays] = useState<{ firstDay?: string; lastDay?: string }>({});
  const [madeName, setMadeName] = useState<string>();
  const asksForDays = !definition.time.column && !definition.time.fileName;
  const terms = { filename: file.name, ...(asksForDays && days) };
  const isChanged = JSON.stringify(definition) !== JSON.stringify(feed?.definition);
  const isNameTaken = !feed && name !== madeName && takenNames.includes(name);

  const trial = useSettled(JSON.stringify({ ...terms, definition: JSON.stringify(definition) }), 300);
  const dryRun = useQuery({
    queryKey: ['dry-run', id, trial],
    queryFn: async ({ signal }) =>
      bodyOf(
        api.POST('/v1/feeds/dry-run', {
          params: { query: JSON.parse(trial) },
          signal,
          ...sending(await sampleOf(file)),
        }),
      ),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    meta: { fixed: true },
  });

  const load = useWrite(
    async () => {
      const path = { name };
      if (isChanged) await api.PUT('/v1/feeds/{name}', { params: { path }, body: definition });
      setMadeName(name);
      return api.POST('/v1/feeds/{name}/batches', { params: { path, query: terms }, ...sending(file) });
    },
    {
      async onDone(batch) {
        await navigate(`/feeds/batches/${batch.id}`, { replace: true });
        droppedFile.set(null);
      },
      showsError: true,
    },
  );
  const isUnloadable = dryRun.data?.loadable === false && !dryRun.isPlaceholderData && !isSampled(file);

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        load.mutate();
      }}
      // Enter in a field must not load a half-mapped file.
      onKeyDown={(event) => event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()}
    >
      <div className="mapping">
        <Card title="Columns">
          <ColumnTable columns={columns} definition={definition} onChange={setDefinition} />
        </Card>
        <Card title="Feed">
          <div className="body form-grid">
            <Input label="Name" required disabled={Boolean(feed)} value={name} onChange={setName} />
            <DefinitionFields definition={definition} onChange={setDefinition} />
            {asksForDays && (
              <>
                <Input
                  label="First day of this file"
                  type="date"
                  required
                  onChange={(day) => setDays({ ...days, firstDay: day || undefined })}
                />
                <Input
                  label="Last day of this file"
                  type="date"
                  onChange={(day) => setDays({ ...days, lastDay: day || undefined })}
                />
              </>
            )}
            <DefinitionJson definition={definition} onChange={setDefinition} />
          </div>
        </Card>
      </div>
      <div className="stack" aria-busy={dryRun.isFetching}>
        <Loaded query={dryRun}>{(run) => <DryRun run={run} isSample={isSampled(file)} />}</Loaded>
      </div>
      <div className="submit-bar">
        <p className="grow muted clamp" role="status">
          {dryRun.isFetching
            ? 'Reading the file…'
            : dryRun.data
              ? verdictOf(dryRun.data, isSampled(file))
              : problemOf(dryRun.error).detail}
        </p>
        {isNameTaken && (
          <Callout tone="warning">There is a feed called {name}. Deliver to it, or choose another name.</Callout>
        )}
        <Failure error={load.error} />

        <button className="button primary" disabled={load.isPending || isNameTaken || isUnloadable}>
          {load.isPending
            ? 'Sending…'
            : !feed
              ? 'Create the feed and load'
              : isChanged
                ? 'Change the feed and load'
                : 'Load'}
        </button>
      </div>
    </form>
  );
}
