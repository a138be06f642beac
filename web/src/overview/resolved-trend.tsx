import { ChartLine } from 'lucide-react';
import { CartesianGrid, Legend, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import { queries, type Schema } from '../api/client.ts';
import { figureIn, formatDays, formatShare } from '../format.ts';
import { AXIS, GRID, LEGEND, SERIES_COLOURS, TOOLTIP } from '../ui/chart-style.ts';
import { Card } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';

const LATEST_PERIODS = 600;
const SHORT_HISTORY = 14;
const A_MONDAY = Date.parse('1970-01-05');
const WEEK_MS = 7 * 24 * 3600_000;

/** A line for each feed, since feeds differ in measure and grain. It follows the feed's first summed measure. */
function linesOf({ items, feeds }: Schema['Answer']) {
  return [...Map.groupBy(items, (item) => String(item.feed))]
    .map(([feed, periods]) => {
      const shares = feeds.find((each) => each.feed === feed)?.unresolvedShare ?? {};
      const summed = Object.keys(shares).filter((name) => shares[name] !== null);
      const measure = summed.find((name) => periods.some((period) => figureIn(period, name)));
      return { feed, points: measure ? pointsOf(periods, measure) : [] };
    })
    .filter(({ points }) => points.length > 0)
    .slice(0, SERIES_COLOURS.length);
}

/** A point for each week, on the last day that it has. A short history has a point for each period. */
function pointsOf(periods: Schema['Answer']['items'], measure: string) {
  const amounts = periods.map((period) => ({
    time: Date.parse(String(period.lastDay)),
    total: figureIn(period, measure) ?? 0,
    unresolved: figureIn(period.unresolved, measure) ?? 0,
  }));
  const weekOf = (time: number) => Math.floor((time - A_MONDAY) / WEEK_MS);
  return [...Map.groupBy(amounts, ({ time }) => (periods.length > SHORT_HISTORY ? weekOf(time) : time)).values()]
    .map((group) => {
      const sumOf = (part: 'total' | 'unresolved') => group.reduce((sum, period) => sum + period[part], 0);
      return { time: group[0]!.time, share: 1 - sumOf('unresolved') / sumOf('total') };
    })
    .filter(({ share }) => Number.isFinite(share))
    .toReversed();
}

const formatTime = (time: unknown) => formatDays(new Date(Number(time)).toISOString());

export function ResolvedTrend() {
  const query = { by: ['period', 'feed'], sort: ['-period'], limit: LATEST_PERIODS };
  return (
    <Card title="Audience resolved, by feed" aside="By time of viewing">
      <Loaded query={queries.useQuery('get', '/v1/analytics', { params: { query } }, { select: linesOf })}>
        {(lines) =>
          lines.length === 0 ? (
            <Empty icon={ChartLine} title="No totals yet" />
          ) : (
            <LineChart responsive className="chart" title="Share of audience resolved">
              <CartesianGrid {...GRID} />
              <XAxis
                {...AXIS}
                dataKey="time"
                type="number"
                domain={['dataMin', 'dataMax']}
                tickFormatter={formatTime}
                minTickGap={32}
              />
              <YAxis {...AXIS} width="auto" domain={[0, 1]} tickFormatter={formatShare} />
              <Tooltip {...TOOLTIP} labelFormatter={formatTime} formatter={(share) => formatShare(Number(share))} />
              <Legend {...LEGEND} />
              {lines.map(({ feed, points }, position) => (
                <Line
                  key={feed}
                  name={feed}
                  data={points}
                  dataKey="share"
                  stroke={SERIES_COLOURS[position]}
                  strokeWidth={2}
                  dot={points.length < 5}
                  isAnimationActive={false}
                />
              ))}
            </LineChart>
          )
        }
      </Loaded>
    </Card>
  );
}
