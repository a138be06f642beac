import { ChartColumn, SearchX } from 'lucide-react';
import { api, PAGED, queries, type Schema } from '../api/client.ts';
import { labelOf } from '../format.ts';
import { DownloadButton } from '../ui/buttons.tsx';
import { listOf } from '../ui/hooks.ts';
import { Card, Page } from '../ui/layout.tsx';
import { Empty, Loaded, Paged } from '../ui/states.tsx';
import { Chart } from './charts.tsx';
import { ExploreTabs } from './explore-tabs.tsx';
import { QuestionForm } from './question-form.tsx';
import { labelOfDimension, useQuestion } from './question.ts';
import { TotalsTable } from './totals-table.tsx';
import { Caveats, Contributions, Headline } from './trust.tsx';

const FORMATS = [
  ['csv', 'CSV'],
  ['parquet', 'Parquet'],
] as const;

export default function ExplorePage() {
  return (
    <Page title="Explore" tabs={<ExploreTabs />}>
      <Loaded query={queries.useQuery('get', '/v1/analytics/fields')}>
        {(offer) =>
          offer.measures.length > 0 ? (
            <Explorer offer={offer} />
          ) : (
            <Card>
              <Empty icon={ChartColumn} title="No totals yet">
                They appear as soon as a file is loaded.
              </Empty>
            </Card>
          )
        }
      </Loaded>
    </Page>
  );
}

function Explorer({ offer }: { offer: Schema['Offer'] }) {
  const question = useQuestion(offer);
  const by = question.dimensions.map(({ name }) => name);
  const query = { ...question.scope, by, sort: listOf(question.choices.sort) };
  const totals = queries.useInfiniteQuery(
    'get',
    '/v1/analytics',
    { params: { query: { ...query, limit: 25 } } },
    PAGED,
  );
  const answer = totals.data?.pages[0];
  const [measure] = question.measures;
  const downloads = FORMATS.map(([format, label]) => (
    <DownloadButton
      key={format}
      filename={`totals.${format}`}
      fetch={() => api.GET('/v1/analytics/download', { params: { query: { ...query, format } }, parseAs: 'blob' })}
    >
      {label}
    </DownloadButton>
  ));
  return (
    <>
      <QuestionForm offer={offer} question={question} />
      {answer && measure && (
        <>
          <Headline answer={answer} measure={measure} />
          <Caveats answer={answer} />
          {answer.items.length > 0 && (
            <div className="answer">
              <Card title={`${labelOf(measure.name)} by ${by.map(labelOfDimension).join(' and ').toLowerCase()}`}>
                <Chart question={question} answer={answer} measure={measure} />
              </Card>
              <Contributions answer={answer} measure={measure} />
            </div>
          )}
        </>
      )}
      <Card title="Totals" aside={answer && downloads}>
        <Paged
          query={totals}
          empty={
            <Empty icon={SearchX} title="Nothing is credited here">
              Try other days, another grouping or a lower LOC.
            </Empty>
          }
        >
          {(items) => answer && <TotalsTable question={question} answer={answer} items={items} />}
        </Paged>
      </Card>
    </>
  );
}
