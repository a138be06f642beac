import { CheckCheck } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { PAGED, queries, type Schema } from '../api/client.ts';
import { formatAudience, formatNumber } from '../format.ts';
import { GoldLink } from '../products/names.tsx';
import { Loc } from '../ui/badges.tsx';
import { Card, Page } from '../ui/layout.tsx';
import { Empty, Paged } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { AliasDialog } from './alias-dialog.tsx';
import { QueueFilters, useQueueQuery } from './queue-filters.tsx';
import { ReviewTabs } from './review-tabs.tsx';

export default function TitlesPage() {
  const query = { ...useQueueQuery(), limit: 50 };
  const groups = queries.useInfiniteQuery('get', '/v1/reviews/groups', { params: { query } }, PAGED);
  const [naming, setNaming] = useState<Schema['ReviewGroup']>();
  return (
    <Page title="Review" tabs={<ReviewTabs />}>
      <QueueFilters />
      <Card title="Waiting rows, by the source’s title" aside="Setting the series rematches all of a title’s episodes">
        <Paged query={groups} empty={<Empty icon={CheckCheck} title="No title is waiting" />}>
          {(items) => (
            <Table
              label="Titles"
              rows={items}
              keyOf={({ group }) => group}
              columns={[
                { head: 'Authority', cell: ({ authority }) => authority },
                {
                  head: 'Title',
                  cell: ({ group, title }) => (
                    <Link className="raw" to={`/review?group=${group}`}>
                      {title ?? 'No title'}
                    </Link>
                  ),
                },
                { head: 'Likely series', cell: ({ series }) => <GoldLink product={series} /> },
                { head: 'Rows', kind: 'number', cell: ({ rows }) => formatNumber(rows) },
                { head: 'Audience', kind: 'number', cell: ({ audience }) => formatAudience(audience) },
                { head: 'Mean LOC', kind: 'number', cell: ({ meanLoc }) => <Loc of={meanLoc} /> },
                {
                  head: 'Actions',
                  kind: 'actions',
                  cell: (group) =>
                    group.aliasId !== null ? (
                      <Link to="/review/aliases">Has an alias</Link>
                    ) : (
                      group.title && (
                        <button className="button" onClick={() => setNaming(group)}>
                          Set series
                        </button>
                      )
                    ),
                },
              ]}
            />
          )}
        </Paged>
      </Card>
      {naming?.title && (
        <AliasDialog
          authority={naming.authority}
          title={naming.title}
          likely={naming.series?.title}
          onClose={() => setNaming(undefined)}
        />
      )}
    </Page>
  );
}
