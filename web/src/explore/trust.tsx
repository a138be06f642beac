import type { Schema } from '../api/client.ts';
import { countOf, figureIn, formatDays, formatMoment, formatNumber, formatShare } from '../format.ts';
import { Card, Figure } from '../ui/layout.tsx';
import { Callout } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

interface Props {
  answer: Schema['Answer'];
  measure: Schema['OfferedMeasure'];
}

export function Headline({
  answer: { total, unresolved, unresolvedShare, minLoc, builtAt },
  measure: { name, aggregate },
}: Props) {
  return (
    <div className="figures compact">
      <Figure
        label={aggregate === 'sum' ? `Total ${name}` : `${name} (${aggregate})`}
        value={formatNumber(figureIn(total, name))}
      />
      <Figure label={`Unresolved, below LOC ${minLoc}`} value={formatNumber(figureIn(unresolved, name))} />
      <Figure label="Share unresolved" value={formatShare(figureIn(unresolvedShare, name))} />
      <Figure label="Built" value={formatMoment(builtAt)} />
    </div>
  );
}

const SHOWN_RUNS = 4;

function describeMissing(feed: string, runs: Schema['MissingDays'][]): string {
  const days = runs
    .slice(-SHOWN_RUNS)
    .map(({ firstDay, lastDay, overdue }) => formatDays(firstDay, lastDay) + (overdue ? '' : ' (not due yet)'));
  const earlier = runs.length > SHOWN_RUNS ? [countOf(runs.length - SHOWN_RUNS, 'earlier gap')] : [];
  return `${feed} is missing for ${[...days, ...earlier].join('; ')}.`;
}

/** Whatever makes the answer less than complete. */
export function Caveats({
  answer: { straddling, missing, sharedAudiences, missingFeeds, heldDays },
}: Pick<Props, 'answer'>) {
  const caveats = [
    ...[...Map.groupBy(missingFeeds, ({ feed }) => feed)].map(([feed, runs]) => describeMissing(feed, runs)),
    ...(heldDays.length > 0
      ? [`Held back until their feeds are in: ${heldDays.map((day) => formatDays(day)).join('; ')}.`]
      : []),
    ...sharedAudiences.map(
      ({ feeds, measures }) =>
        `${feeds.join(' and ')} count the same people, so there is no total of ${measures.join(' or ')}.`,
    ),
    ...Object.entries(straddling)
      .filter(([, amount]) => amount)
      .map(
        ([measure, amount]) =>
          `${formatNumber(amount)} ${measure} are left out, in periods that lie only partly in the range or in an item. Group by period to see them.`,
      ),
    ...Object.entries(missing).map(
      ([measure, facts]) => `There is no value of ${measure} in ${countOf(facts, 'fact')}.`,
    ),
  ];
  return caveats.length > 0 && <Callout tone="warning">{caveats.join('\n')}</Callout>;
}

export function Contributions({ answer, measure: { name } }: Props) {
  return (
    <Card title="What each feed gave">
      <Table
        label="Feeds"
        rows={answer.feeds}
        columns={[
          { head: 'Feed', cell: ({ feed }) => feed },
          { head: 'Total', kind: 'number', cell: ({ total }) => formatNumber(figureIn(total, name)) },
          { head: 'Unresolved', kind: 'number', cell: ({ unresolved }) => formatNumber(figureIn(unresolved, name)) },
        ]}
      />
    </Card>
  );
}
