import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, bodyOf, problemOf, type Schema } from '../api/client.ts';
import { afterWrite } from '../api/work.ts';
import { countOf } from '../format.ts';
import { type Named, nameOf, rawNameOf, rowAddress } from '../products/names.tsx';
import { notify, notifyOfError, notifyOfFailure } from '../ui/notices.tsx';

export type Row = Schema['ReviewItem'];

export interface Choice extends Pick<Schema['NewDecision'], 'action' | 'fields' | 'reason'> {
  row: Row;
  product?: Named;
}

type Step = { rows: Row[] } | { alias: Schema['SeriesAlias'] };

/** Requests of one scope are sent one after another, so an undo finds the decision before it done. */
const IN_ORDER = { scope: { id: 'decisions' }, onSettled: afterWrite };

const DONE = { confirm: 'Confirmed', reject: 'Rejected', absent: 'Marked absent', create: 'Created', undo: 'Undone' };

function describe([first, ...others]: Choice[]): string {
  const { action, row, product } = first!;
  if (others.length > 0) return `${DONE[action]}: ${countOf(others.length + 1, 'row')}`;
  return `${DONE[action]}: ${product ? nameOf(product) : rawNameOf(row.raw)}`;
}

function reportFailure(error: unknown, rows: Row[]): void {
  const { code, key, decidedBy, detail } = problemOf(error);
  const row = rows.find((each) => each.key === key) ?? rows[0]!;
  const name = `“${rawNameOf(row.raw)}”`;
  const lost = rows.length > 1 ? `None of your ${rows.length} decisions was recorded.` : 'Yours was not recorded.';
  const text =
    code === 'already-decided' ? `${decidedBy} decided on ${name} first. ${lost}` : `${name} is as it was. ${detail}`;
  notifyOfFailure(text, rowAddress(row.key));
}

/** Sends decisions, and keeps what is needed to take them back, last first. */
export function useDecisions() {
  const [steps] = useState<Step[]>([]);
  /** The revisions that this reviewer's own decisions made. A row on the screen may not show them yet. */
  const [ownRevisions] = useState(new Map<string, number>());

  async function send(choices: Choice[]) {
    const decisions = choices.map(({ row: { key, revision }, product, ...choice }) => ({
      ...choice,
      key,
      masterId: product?.masterId ?? undefined,
      revision: Math.max(revision, ownRevisions.get(key) ?? 0),
    }));
    const { items } = await bodyOf(api.POST('/v1/decisions', { body: { decisions } }));
    for (const { key, revision } of items) ownRevisions.set(key, revision);
    return { items, changed: items.filter(({ revision }, position) => revision !== decisions[position]!.revision) };
  }

  const deciding = useMutation({
    ...IN_ORDER,
    async mutationFn(choices: Choice[]) {
      const { items, changed } = await send(choices);
      if (changed.length > 0) steps.push({ rows: changed });
      notify(describe(choices));
      return items;
    },
    onError: (error, choices) =>
      reportFailure(
        error,
        choices.map(({ row }) => row),
      ),
  });

  const undoing = useMutation({
    ...IN_ORDER,
    async mutationFn(): Promise<Row[]> {
      const step = steps.pop();
      if (step && 'rows' in step) {
        const choices = step.rows.map((row): Choice => ({ row, action: 'undo' }));
        const sent = await send(choices).catch((error: unknown) => reportFailure(error, step.rows));
        if (sent) notify(describe(choices));
        return sent?.items ?? [];
      }
      if (step) await api.DELETE('/v1/aliases/{id}', { params: { path: { id: step.alias.id } } });
      notify(step ? `Undone: the alias for ${step.alias.title}` : 'There is nothing to undo.');
      return [];
    },
    onError: notifyOfError,
  });

  // A failure has been reported by then, and gives no rows.
  return {
    decide: (choices: Choice[]) => deciding.mutateAsync(choices).catch((): Row[] => []),
    undo: () => undoing.mutateAsync().catch((): Row[] => []),
    rememberAlias: (alias: Schema['SeriesAlias']) => void steps.push({ alias }),
  };
}
