import { setTimeout as sleep } from 'node:timers/promises';
import type { Batch } from '../batches/batch.dto.ts';
import type { Client } from './client.ts';
import { printable, withSeparators } from './output.ts';
import type { ProgressBar } from './progress-bar.ts';

const WATCH_INTERVAL_MS = 250;
const PHASES: Partial<Record<string, string>> = { registered: 'waiting', loading: 'loading', loaded: 'matching' };

/** Waits for a batch to be published, or throws its refusal. */
export async function followBatch(client: Client, id: number, bar: ProgressBar): Promise<Batch> {
  const settled = new AbortController();
  const watch = async () => {
    for (;;) {
      await sleep(WATCH_INTERVAL_MS, undefined, { signal: settled.signal });
      const { status, progress } = await client.get<Batch>(`/v1/batches/${id}`);
      settled.signal.throwIfAborted();
      bar.show(PHASES[status] ?? 'totalling', progress ?? (status === 'registered' ? 0 : 1));
    }
  };
  // Whatever stops the watch also ends the wait, which reports it.
  if (bar.isShown) watch().catch(() => {});
  return client.get<Batch>(`/v1/batches/${id}/outcome`, { wait: true }).finally(() => settled.abort());
}

export const totalsText = ({ totals }: Batch): string =>
  Object.entries(totals ?? {})
    .map(([name, sum]) => `${name} ${withSeparators(JSON.stringify(sum))}`)
    .join(', ');

export function rowsText({ rows, skippedRows, filteredRows, badRows }: Batch): string {
  if (rows === null) return '';
  const others = Object.entries({ skipped: skippedRows, filtered: filteredRows, bad: badRows })
    .filter(([, count]) => count)
    .map(([what, count]) => `${withSeparators(count!)} ${what}`);
  return `${withSeparators(rows)} ${rows === 1 ? 'row' : 'rows'}${others.length > 0 ? ` (${others.join(', ')})` : ''}`;
}

export const daysText = ({ firstDay, lastDay }: Batch): string =>
  firstDay === lastDay ? (firstDay ?? '') : `${firstDay} to ${lastDay}`;

/** One line on what became of a batch, and one for each flag. */
export function printOutcome(batch: Batch): void {
  const facts = [rowsText(batch), daysText(batch), totalsText(batch)].filter(Boolean).join('; ');
  const file = batch.filename ? ` (${batch.filename})` : '';
  console.log(printable(`Batch ${batch.id}${file} is ${batch.status}${facts ? `: ${facts}` : '.'}`));
  for (const { message } of batch.flags) console.log(printable(`  Note: ${message}`));
}
