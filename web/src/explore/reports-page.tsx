import { FileClock } from 'lucide-react';
import { useMay } from '../api/caller.ts';
import { api, PAGED, queries, type Schema } from '../api/client.ts';
import { formatMoment, formatNumber, formatSize, NOTHING } from '../format.ts';
import { Status } from '../ui/badges.tsx';
import { DownloadButton, WriteButton } from '../ui/buttons.tsx';
import { Card, Page } from '../ui/layout.tsx';
import { Empty, Paged } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { ExploreTabs } from './explore-tabs.tsx';

export default function ReportsPage() {
  const reports = queries.useInfiniteQuery('get', '/v1/reports', { params: { query: { limit: 10 } } }, PAGED);
  const empty = (
    <Card>
      <Empty icon={FileClock} title="No saved reports">
        An admin saves a query with <span className="raw">goldkey saved-report</span>. The file of each run appears
        here.
      </Empty>
    </Card>
  );
  return (
    <Page title="Explore" tabs={<ExploreTabs />}>
      <Paged query={reports} empty={empty}>
        {(items) => items.map((report) => <Report key={report.name} {...report} />)}
      </Paged>
    </Page>
  );
}

function Report({ name, description, schedule }: Schema['Report']) {
  const path = { name };
  const runs = queries.useInfiniteQuery(
    'get',
    '/v1/reports/{name}/runs',
    { params: { path, query: { limit: 5 } } },
    PAGED,
  );
  const aside = (
    <>
      {schedule?.nextRunAt && `Next run ${formatMoment(schedule.nextRunAt)}`}
      {useMay()('post /v1/reports/{name}/runs') && (
        <WriteButton
          label="Run now"
          done="The report is queued."
          write={() => api.POST('/v1/reports/{name}/runs', { params: { path }, body: {} })}
        />
      )}
    </>
  );
  const fileOf = ({ id, filename, reason }: Schema['ReportRun']) =>
    filename ? (
      <DownloadButton
        filename={filename}
        fetch={() =>
          api.GET('/v1/reports/{name}/runs/{run}/file', {
            params: { path: { name, run: String(id) } },
            parseAs: 'blob',
          })
        }
      >
        {filename}
      </DownloadButton>
    ) : (
      reason
    );
  return (
    <Card title={name} aside={aside}>
      {description && <p className="body muted">{description}</p>}
      <Paged query={runs} empty={<Empty icon={FileClock} title="It has not run yet" />}>
        {(items) => (
          <Table
            label={`Runs of ${name}`}
            rows={items}
            keyOf={({ id }) => id}
            columns={[
              { head: 'As of', kind: 'nowrap', cell: ({ asOf }) => formatMoment(asOf) },
              {
                head: 'Window',
                cell: ({ from, to }) => (from ? `${formatMoment(from)} to ${formatMoment(to)}` : 'All time'),
              },
              { head: 'Status', cell: ({ status }) => <Status of={status} /> },
              { head: 'Rows', kind: 'number', cell: ({ rows }) => formatNumber(rows) },
              { head: 'Size', kind: 'number', cell: ({ size }) => (size === null ? NOTHING : formatSize(size)) },
              { head: 'File', cell: fileOf },
            ]}
          />
        )}
      </Paged>
    </Card>
  );
}
