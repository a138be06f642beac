import { Sprout } from 'lucide-react';
import { Link } from 'react-router';
import { useMay } from '../api/caller.ts';
import { queries, type Schema } from '../api/client.ts';
import { countOf, formatNumber, formatShare, formatShort, NOTHING } from '../format.ts';
import { Card, Figure, Page } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { FailedBatches, LastRebuild, LateFeeds } from './health.tsx';
import { LocHistogram } from './loc-histogram.tsx';
import { ResolvedTrend } from './resolved-trend.tsx';

type Overview = Schema['ReviewOverview'];

export default function OverviewPage() {
  const may = useMay();
  return (
    <Page title="Overview" lead={may('get /v1/aggregates/runs') && <LastRebuild />}>
      {may('get /v1/reviews/overview') && <Resolution />}
      <div className="columns">
        <LateFeeds />
        {may('get /v1/batches') && <FailedBatches />}
      </div>
    </Page>
  );
}

function Resolution() {
  return (
    <Loaded query={queries.useQuery('get', '/v1/reviews/overview')}>
      {(overview) =>
        overview.total.rows === 0 ? (
          <FirstSteps />
        ) : (
          <>
            <Figures {...overview} />
            <div className="columns">
              <ResolvedTrend />
              <LocHistogram {...overview} />
            </div>
          </>
        )
      }
    </Loaded>
  );
}

function FirstSteps() {
  const may = useMay();
  return (
    <Card>
      <Empty icon={Sprout} title="No products have been loaded yet">
        <p>Bring your master and a source’s file, in either order.</p>
        <div className="row">
          {may('post /v1/master') && (
            <Link className="button" to="/products/imports">
              Import the master
            </Link>
          )}
          {may('post /v1/feeds/{name}/batches') && (
            <Link className="button primary" to="/feeds/deliver">
              Add a feed
            </Link>
          )}
        </div>
      </Empty>
    </Card>
  );
}

function Figures({ total, resolved, waiting, precision }: Overview) {
  const mayReview = useMay()('get /v1/reviews');
  return (
    <div className="figures">
      {total.audience.map(({ measure, amount }) => {
        const part = resolved.audience.find((other) => other.measure === measure)?.amount ?? 0;
        return (
          <Figure key={measure} label="Audience resolved" value={amount ? formatShare(part / amount) : NOTHING}>
            {formatShort(part)} of {formatShort(amount)} {measure ?? 'facts'}
          </Figure>
        );
      })}
      <Figure label="Source rows resolved" value={formatShare(resolved.rows / total.rows)}>
        {formatNumber(resolved.rows)} of {formatNumber(total.rows)}
      </Figure>
      <Figure label="Waiting for review" value={formatNumber(waiting)}>
        {waiting === 0 ? 'The queue is clear' : mayReview && <Link to="/review">Open the queue</Link>}
      </Figure>
      <Figure label="Measured precision" value={precision.percent === null ? NOTHING : `${precision.percent}%`}>
        {precision.judged === 0
          ? 'No spot check has been judged yet'
          : `${precision.low} to ${precision.high}%, from ${countOf(precision.judged, 'spot check')}`}
      </Figure>
    </div>
  );
}
