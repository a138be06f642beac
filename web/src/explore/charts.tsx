import { Bar, BarChart, CartesianGrid, Legend, Tooltip, XAxis, YAxis } from 'recharts';
import { queries, type Schema } from '../api/client.ts';
import { figureIn, formatNumber, formatShort } from '../format.ts';
import { AXIS, GRID, LEGEND, SERIES_COLOURS, TOOLTIP } from '../ui/chart-style.ts';
import { Callout, Loaded } from '../ui/states.tsx';
import { type Dimension, filtersFor, type Item, labelIn, type Question } from './question.ts';

const RANKED = 10;
const MOST_POINTS = 2000;
const LONGEST_LABEL = 34;

type Measure = Schema['OfferedMeasure'];

/** One colour of a chart, with its amount in the items of one bar. */
interface Part {
  name: string;
  fill: string | undefined;
  amountIn: (items: Item[]) => number | null;
}

function sumOf(amounts: (number | null)[]): number | null {
  return amounts.reduce((sum, amount) => (amount === null ? sum : (sum ?? 0) + amount), null);
}
const totalOf = (items: Item[], { name }: Measure) => sumOf(items.map((item) => figureIn(item, name)));
const groupBy = (items: Item[], dimension: Dimension) => [
  ...Map.groupBy(items, (item) => filtersFor(item, dimension).join()).values(),
];
const shorten = (label: string) =>
  label.length > LONGEST_LABEL ? `${label.slice(0, 14)}…${label.slice(15 - LONGEST_LABEL)}` : label;

function byResolution({ creditedBy }: Schema['Answer'], measure: Measure): Part[] {
  if (creditedBy || measure.aggregate !== 'sum')
    return [{ name: measure.name, fill: 'var(--gold)', amountIn: (items) => totalOf(items, measure) }];
  const unresolvedIn = (items: Item[]) => sumOf(items.map((item) => figureIn(item.unresolved, measure.name))) ?? 0;
  return [
    {
      name: 'Resolved',
      fill: 'var(--gold)',
      amountIn: (items) => (totalOf(items, measure) ?? 0) - unresolvedIn(items),
    },
    { name: 'Unresolved', fill: 'var(--unresolved)', amountIn: unresolvedIn },
  ];
}

/** The largest values of a dimension have a colour each. A sum of the rest has one too. */
function byValue({ items }: Schema['Answer'], measure: Measure, dimension: Dimension): Part[] {
  const groups = groupBy(items, dimension).toSorted((a, b) => (totalOf(b, measure) ?? 0) - (totalOf(a, measure) ?? 0));
  function partOf(name: string, fill: string | undefined, members: Item[]): Part {
    const own = new Set(members);
    return {
      name,
      fill,
      amountIn: (bar) =>
        totalOf(
          bar.filter((item) => own.has(item)),
          measure,
        ),
    };
  }
  const largest = groups
    .slice(0, SERIES_COLOURS.length)
    .map((group, rank) => partOf(labelIn(group[0]!, dimension), SERIES_COLOURS[rank], group));
  const rest = groups.slice(SERIES_COLOURS.length).flat();
  return rest.length > 0 && measure.aggregate === 'sum'
    ? [...largest, partOf('Others', 'var(--unresolved)', rest)]
    : largest;
}

interface BarsProps {
  bars: { label: string; items: Item[] }[];
  parts: Part[];
  isStacked: boolean;
  isRanking?: boolean;
}

function Bars({ bars, parts, isStacked, isRanking }: BarsProps) {
  const data = bars.map(({ label, items }, position) => ({
    position,
    label,
    amounts: parts.map(({ amountIn }) => amountIn(items)),
  }));
  const labelAt = (position: unknown) => bars[Number(position)]?.label ?? '';
  const names = {
    ...AXIS,
    type: 'category',
    dataKey: 'position',
    tickFormatter: (position: number) => shorten(labelAt(position)),
  } as const;
  const amounts = { ...AXIS, type: 'number', tickFormatter: formatShort } as const;
  return (
    <BarChart
      responsive
      className="chart"
      data={data}
      layout={isRanking ? 'vertical' : 'horizontal'}
      title="The totals as a chart"
    >
      <CartesianGrid {...GRID} vertical={Boolean(isRanking)} horizontal={!isRanking} />
      {isRanking ? <XAxis {...amounts} /> : <XAxis {...names} minTickGap={24} />}
      {isRanking ? <YAxis {...names} width="auto" interval={0} /> : <YAxis {...amounts} width="auto" />}
      <Tooltip {...TOOLTIP} labelFormatter={labelAt} formatter={(amount) => formatNumber(Number(amount))} />
      {parts.length > 1 && <Legend {...LEGEND} />}
      {parts.map(({ name, fill }, position) => (
        <Bar
          key={position}
          name={name}
          dataKey={`amounts[${position}]`}
          fill={fill}
          stackId={isStacked ? 'all' : undefined}
          maxBarSize={isRanking ? 18 : 56}
          isAnimationActive={false}
        />
      ))}
    </BarChart>
  );
}

interface ChartProps {
  question: Question;
  answer: Schema['Answer'];
  measure: Measure;
}

export function Chart({ question, answer, measure }: ChartProps) {
  const time = question.dimensions.find(({ kind }) => kind === 'time');
  if (time) return <OverTime question={question} measure={measure} time={time} />;
  const bars = answer.items.slice(0, RANKED).map((item) => ({
    label: question.dimensions.map((dimension) => labelIn(item, dimension)).join(' · '),
    items: [item],
  }));
  return <Bars bars={bars} parts={byResolution(answer, measure)} isStacked isRanking />;
}

/** It asks for itself, since the table holds one page, in an order of the user's. */
function OverTime({
  question: { scope, dimensions },
  measure,
  time,
}: Omit<ChartProps, 'answer'> & { time: Dimension }) {
  const other = dimensions.find((dimension) => dimension !== time);
  const query = { ...scope, by: (other ? [time, other] : [time]).map(({ name }) => name), limit: MOST_POINTS };
  return (
    <Loaded query={queries.useQuery('get', '/v1/analytics', { params: { query } })}>
      {(answer) =>
        answer.next ? (
          <Callout>That is too much to draw. Choose fewer days or a longer period.</Callout>
        ) : (
          <Bars
            bars={groupBy(answer.items, time).map((items) => ({ label: labelIn(items[0]!, time), items }))}
            parts={other ? byValue(answer, measure, other) : byResolution(answer, measure)}
            isStacked={measure.aggregate === 'sum' && answer.sharedAudiences.length === 0}
          />
        )
      }
    </Loaded>
  );
}
