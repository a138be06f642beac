import type { Page } from '../platform/http/page.ts';
import type { Audience } from '../review/audience.dto.ts';
import type { DecidedRows, Decision } from '../review/decisions/decisions.dto.ts';
import type { ReviewOverview, ThresholdPreview } from '../review/overview/overview.dto.ts';
import type { GoldSummary, ReviewGroup, ReviewItem } from '../review/queue/queue.dto.ts';
import { printable, printTable, withSeparators } from './output.ts';

const rawText = (raw: object = {}) => Object.values(raw).join(' / ');

const audienceText = (audience: Audience[]) =>
  audience.map(({ amount, measure }) => `${withSeparators(JSON.stringify(amount))} ${measure ?? 'facts'}`).join(', ');

export function goldText({ masterId, title, season, episode, episodeTitle, year }: GoldSummary): string {
  const name = [title, season, episode, episodeTitle].filter(Boolean).join(' / ');
  return `${masterId} ${name}${year === null ? '' : ` (${year})`}`;
}

export function printQueue({ items }: Page<ReviewItem>): void {
  if (items.length === 0) return console.log('Nothing waits for review.');
  printTable(
    ['key', 'authority', 'as received', 'audience', 'why', 'LOC', 'best candidate'],
    items.map(({ key, authority, raw, audience, cause, candidates: [best] }) => [
      key,
      authority,
      rawText(raw),
      audienceText(audience),
      cause,
      best?.loc,
      best && goldText(best),
    ]),
  );
}

export function printGroups({ items }: Page<ReviewGroup>): void {
  if (items.length === 0) return console.log('Nothing waits for review.');
  printTable(
    ['group', 'authority', 'title', 'rows', 'audience', 'LOC', 'likeliest series'],
    items.map(({ group, authority, title, rows, audience, series, seriesLoc }) => [
      group,
      authority,
      title,
      rows,
      audienceText(audience),
      series && seriesLoc,
      series && goldText(series),
    ]),
  );
}

export function printItem({
  authority,
  raw,
  status,
  masterId,
  loc,
  revision,
  audience,
  candidates,
  rejected,
}: ReviewItem): void {
  const lines = [
    `${authority}: ${rawText(raw)}`,
    `${status}${masterId === null ? '' : ` as ${masterId}`}, LOC ${loc}, revision ${revision}; ${audienceText(audience) || 'no visible facts'}`,
    ...candidates.flatMap((candidate) => [
      '',
      `${String(candidate.loc).padStart(3)}  ${goldText(candidate)}`,
      ...candidate.reasons.map((reason) => `       ${reason}`),
    ]),
    ...rejected.flatMap((gold) => ['', `rejected: ${goldText(gold)}`]),
  ];
  console.log(lines.map(printable).join('\n'));
}

export function printDecided({ items }: DecidedRows): void {
  printTable(
    ['key', 'as received', 'status', 'LOC', 'master id'],
    items.map(({ key, raw, status, loc, masterId }) => [key, rawText(raw), status, loc, masterId]),
  );
}

export function printDecisions({ items }: Page<Decision>): void {
  printTable(
    ['when', 'who', 'key', 'as received', 'action', 'product', 'why'],
    items.map(({ decidedAt, actor, key, raw, action, product, reason }) => [
      decidedAt,
      actor,
      key,
      rawText(raw),
      action,
      product?.masterId,
      reason,
    ]),
  );
}

export function printOverview({ statuses, waiting, precision }: ReviewOverview): void {
  printTable(
    ['status', 'rows', 'audience'],
    statuses.map(({ status, rows, audience }) => [status, rows, audienceText(audience)]),
  );
  console.log(`\nWaiting for review: ${withSeparators(waiting)}`);
  const { percent, low, high, judged } = precision;
  const measured = `${percent}% of ${judged} spot checks (${low} to ${high})`;
  console.log(`Precision of accepted matches: ${judged === 0 ? 'no spot check has been judged yet' : measured}`);
}

export function printThresholdPreview({ current, proposed }: ThresholdPreview): void {
  printTable(
    ['', 'threshold', 'resolved rows', 'resolved audience', 'doubtful rows', 'expected errors'],
    Object.entries({ current, proposed }).map(([name, { acceptThreshold, resolved, doubtful, expectedErrors }]) => [
      name,
      acceptThreshold,
      resolved.rows,
      audienceText(resolved.audience),
      doubtful.rows,
      expectedErrors,
    ]),
  );
}
