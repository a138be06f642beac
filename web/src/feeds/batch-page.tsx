import { Check } from 'lucide-react';
import { Link, useParams } from 'react-router';
import { useMay } from '../api/caller.ts';
import { api, queries, type Schema } from '../api/client.ts';
import { formatDays, formatMoment, formatNumber, formatShare, formatSize } from '../format.ts';
import { Status } from '../ui/badges.tsx';
import { DownloadButton, WriteButton } from '../ui/buttons.tsx';
import { Card, Facts, Figure, Page } from '../ui/layout.tsx';
import { Callout, Loaded } from '../ui/states.tsx';
import { feedAddress } from './batch-list.tsx';

type Batch = Schema['Batch'];

const UNDER_WAY = new Set<Batch['status'] | undefined>(['registered', 'loading', 'loaded', 'cleaned']);
const isRefused = ({ status }: Batch) => status === 'failed' || status === 'rejected';

export default function BatchPage() {
  const id = Number(useParams().id);
  const query = queries.useQuery(
    'get',
    '/v1/batches/{id}',
    { params: { path: { id } } },
    { refetchInterval: ({ state }) => UNDER_WAY.has(state.data?.status) && 400 },
  );
  const { data } = query;
  const mayChange = useMay()('post /v1/batches/{id}/withdraw');
  return (
    <Page
      title={data?.filename ?? `Batch ${id}`}
      parent={['Feeds', '/feeds']}
      lead={
        data && (
          <>
            <Status of={data.status} /> Batch {id} of <Link to={feedAddress(data.feed)}>{data.feed}</Link>
          </>
        )
      }
      actions={data && mayChange && <Actions {...data} />}
    >
      <Loaded query={query}>
        {(batch) => (
          <>
            {batch.reason && <Callout tone="bad">{batch.reason}</Callout>}
            {batch.flags.map(({ message }) => (
              <Callout key={message} tone="warning">
                {message}
              </Callout>
            ))}
            {!isRefused(batch) && <Phases {...batch} />}
            {batch.rows !== null && (
              <div className="figures compact">
                <Figure label="Rows loaded" value={formatNumber(batch.rows)}>
                  {formatNumber(batch.countedRows)} count now
                </Figure>
                {Object.entries(batch.totals ?? {}).map(([measure, total]) => (
                  <Figure key={measure} label={measure} value={formatNumber(total)} />
                ))}
              </div>
            )}
            <Details {...batch} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Phases({ status, progress, registeredAt, loadedAt, cleanedAt, publishedAt }: Batch) {
  const phases = Object.entries({
    Received: registeredAt,
    Loaded: loadedAt,
    Matched: cleanedAt,
    'In the totals': publishedAt,
  });
  const current = UNDER_WAY.has(status) ? phases.findIndex(([, at]) => !at) : -1;
  return (
    <ol className="card phases" aria-label="Progress">
      {phases.map(([name, at], position) => (
        <li key={name} className={at ? 'done' : undefined} aria-current={position === current && 'step'}>
          <i>{at && <Check />}</i>
          <strong>{name}</strong>
          <span className="muted">
            {at
              ? formatMoment(at)
              : position === current
                ? progress === null
                  ? 'Working…'
                  : formatShare(progress)
                : 'Not yet'}
          </span>
          {position === current && progress !== null && <progress aria-label={name} value={progress} />}
        </li>
      ))}
    </ol>
  );
}

function Details(batch: Batch) {
  const may = useMay();
  const count = (rows: number | null) => rows !== null && formatNumber(rows);
  const links = batch.status === 'published' && may('get /v1/reviews') && (
    <>
      <Link to={`/review?feed=${batch.feed}`}>Review its feed</Link>·
      <Link to={`/explore?feed=${batch.feed}&filter=batch%3D${batch.id}`}>Explore its totals</Link>
    </>
  );
  return (
    <Card title="Details" aside={links}>
      <div className="body">
        <Facts
          facts={[
            ['Covers', batch.firstDay && formatDays(batch.firstDay, batch.lastDay)],
            ['Rows in the file', count(batch.fileRows)],
            ['Skipped as loaded already', count(batch.skippedRows)],
            ['Filtered out', count(batch.filteredRows)],
            ['Bad rows', count(batch.badRows)],
            ['Size', formatSize(batch.size)],
            ['Delivered', `${batch.registeredBy}, ${formatMoment(batch.registeredAt)}`],
            ['Withdrawn', batch.withdrawnAt && `${batch.withdrawnBy}, ${formatMoment(batch.withdrawnAt)}`],
            ['Sender’s id', batch.senderId],
            ['Read by', `Version ${batch.feedVersion} of the definition`],
            [
              'SHA-256',
              <span key="signature" className="raw" title={batch.signature}>
                {batch.signature.slice(0, 16)}…
              </span>,
            ],
          ]}
        />
      </div>
    </Card>
  );
}

function Actions(batch: Batch) {
  const { id, status, filename, hasFile, badRows } = batch;
  const call = { params: { path: { id } } };
  return (
    <>
      {Boolean(badRows) && (
        <DownloadButton
          filename={`batch-${id}-bad-rows.csv`}
          fetch={() => api.GET('/v1/batches/{id}/bad-rows', { ...call, parseAs: 'blob' })}
        >
          Bad rows
        </DownloadButton>
      )}
      {hasFile && (
        <DownloadButton
          filename={filename ?? `batch-${id}`}
          fetch={() => api.GET('/v1/batches/{id}/file', { ...call, parseAs: 'blob' })}
        >
          File
        </DownloadButton>
      )}
      {isRefused(batch) && hasFile && (
        <WriteButton
          label="Retry"
          isPrimary
          done="Trying it again."
          write={() => api.POST('/v1/batches/{id}/retry', call)}
        />
      )}
      {status === 'withdrawn' && (
        <WriteButton
          label="Restore"
          isPrimary
          done="Restored."
          write={() => api.POST('/v1/batches/{id}/restore', call)}
        />
      )}
      {batch.loadedAt && status !== 'withdrawn' && (
        <WriteButton
          label="Withdraw"
          warning="Its rows leave every total, and any that it replaced count again. It can be restored."
          done="Withdrawn."
          write={() => api.POST('/v1/batches/{id}/withdraw', call)}
        />
      )}
    </>
  );
}
