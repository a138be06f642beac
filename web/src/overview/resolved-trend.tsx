import { ChartLine } from 'lucide-react';
import { CartesianGrid, Legend, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import { queries, type Schema } from '../api/client.ts';
import { formatDays, formatShare, memberOf } from '../format.ts';
import { AXIS, GRID, LEGEND, SERIES_COLOURS, TOOLTIP } from '../ui/chart-style.ts';
import { Card } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';

const LATEST_PERIODS = 600;

/** A line for each feed, since feeds differ in measure and grain. It follows the feed's first summed measure. */
function linesOf({ items, unresolvedShare }: Schema['Answer']) {
  const summed = Object.keys(unresolvedShare).filter((measure) => unresolvedShare[measure] !== null);
  return [...Map.groupBy(items, (item) => String(item.feed))]
    .map(([feed, periods]) => {
      const measure = summed.find((name) => periods.some((period) => memberOf(period, name)));
      return { feed, points: measure ? pointsOf(periods, measure) : [] };
    })
    .filter(({ points }) => points.length > 0)
    .slice(0, SERIES_COLOURS.length);
}

function pointsOf(periods: Schema['Answer']['items'], measure: string) {
  return periods
    .filter((period) => period[measure])
    .map((period) => ({
      time: Date.parse(String(period.lastDay)),
      share: 1 - (memberOf(period.unresolved as Record<string, number>, measure) ?? 0) / Number(period[measure]),
    }))
    .toReversed();
}

const formatTime = (time: unknown) => formatDays(new Date(Number(time)).toISOString());

export function ResolvedTrend() {
  const query = { by: ['period', 'feed'], sort: ['-period'], limit: LATEST_PERIODS };
  return (
    <Card title="Audience resolved, by feed" aside="By the day of viewing">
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
