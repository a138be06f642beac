import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, bodyOf, queries, type Schema, sending } from '../api/client.ts';
import { formatSize } from '../format.ts';
import { Input, Select } from '../ui/fields.tsx';
import { useFilters, useSettled } from '../ui/hooks.ts';
import { Page } from '../ui/layout.tsx';
import { Callout, Failure, Loaded, Loading } from '../ui/states.tsx';
import { DeliveryDrop, droppedFile, sampleOf } from './dropped-file.tsx';
import { MappingForm } from './mapping-form.tsx';

type Format = Schema['ReadingOptionsDto'];
const ENCODINGS = [
  ['', 'UTF-8'],
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'iso-8859-15',
  'utf-16le',
  'shift_jis',
  'gbk',
  'euc-kr',
] as const;

export default function DeliveryPage() {
  const dropped = droppedFile.useValue();
  const [{ feed }] = useFilters('feed');
  const feeds = queries.useQuery('get', '/v1/feeds');
  return (
    <Page
      title={dropped?.file.name ?? 'Deliver a file'}
      parent={['Feeds', '/feeds']}
      lead={dropped && `${formatSize(dropped.file.size)}. Nothing is stored until you load it.`}
      actions={
        dropped && (
          <button className="button" onClick={() => droppedFile.set(null)}>
            Choose another file
          </button>
        )
      }
    >
      {dropped ? (
        <Loaded query={feeds}>{({ items }) => <Delivery key={dropped.id} dropped={dropped} feeds={items} />}</Loaded>
      ) : (
        <DeliveryDrop feed={feed} />
      )}
    </Page>
  );
}

function Delivery({ dropped, feeds }: { dropped: { file: File; id: number }; feeds: Schema['FeedAnswer'][] }) {
  const [{ feed: feedName = '' }, change] = useFilters('feed');
  const [options, setOptions] = useState<Format>({});
  const feed = feeds.find(({ name }) => name === feedName);
  const names = feeds.map(({ name }) => name);
  const settledOptions = useSettled(options, 400);
  const format = JSON.stringify(feed ? (feed.definition.format ?? {}) : settledOptions);
  const suggestion = useQuery({
    queryKey: ['suggestion', dropped.id, format],
    async queryFn({ signal }) {
      const query = { filename: dropped.file.name, format };
      return bodyOf(
        api.POST('/v1/feeds/suggest', { params: { query }, signal, ...sending(await sampleOf(dropped.file)) }),
      );
    },
    staleTime: Infinity,
    meta: { fixed: true },
  });
  const initial = feed?.definition ?? suggestion.data?.definition;

  return (
    <>
      <div className="filters">
        <Select
          label="Deliver to"
          value={feedName}
          options={[['', 'A new feed'], ...names]}
          onChange={(name) => change({ feed: name })}
        />
        {!feed && (
          <>
            <Select<string>
              label="Encoding"
              value={options.encoding ?? ''}
              options={ENCODINGS}
              onChange={(name) => setOptions({ ...options, encoding: name || undefined })}
            />
            <Input
              label="Header row"
              type="number"
              min={1}
              className="short"
              value={options.headerRow ?? ''}
              onChange={(row) => setOptions({ ...options, headerRow: Number(row) || undefined })}
            />
          </>
        )}
      </div>
      <Failure error={suggestion.error} onRetry={() => suggestion.refetch()} />
      {!feed && Boolean(suggestion.data?.notes.length) && <Callout>{suggestion.data?.notes.join('\n')}</Callout>}
      {initial ? (
        <MappingForm
          key={feed?.name ?? format}
          dropped={dropped}
          feed={feed}
          initial={initial}
          columns={suggestion.data?.columns ?? []}
          takenNames={names}
        />
      ) : (
        suggestion.isPending && <Loading />
      )}
    </>
  );
}
