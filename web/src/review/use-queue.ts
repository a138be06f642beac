import { useEffect, useState } from 'react';
import { PAGED, queries, type Schema } from '../api/client.ts';
import type { QueueQuery } from './queue-filters.tsx';
import { type Choice, type Row, useDecisions } from './use-decisions.ts';

const PAGE_SIZE = 50;
/** The next page is fetched when so few rows are left below the current one. */
const RUNWAY = 20;

const withoutCandidate = (row: Row, masterId: unknown): Row => ({
  ...row,
  candidates: row.candidates.filter((candidate) => candidate.masterId !== masterId),
  rejected: [...row.rejected, ...row.candidates.filter((candidate) => candidate.masterId === masterId)],
});

/**
 * The queue as a reviewer works through it. A decision moves on at once, before the service has answered. The list
 * follows the service, but the current row stays as it was shown, so a key never lands on something unseen.
 */
export function useQueue(query: QueueQuery) {
  const list = queries.useInfiniteQuery(
    'get',
    '/v1/reviews',
    { params: { query: { ...query, limit: PAGE_SIZE } } },
    { ...PAGED, gcTime: 0 },
  );
  const decisions = useDecisions();
  const [held, setHeld] = useState<{ row: Row; position: number }>();
  /** For each row that was decided, the revision below which the list is out of date about it. */
  const [decided, setDecided] = useState(new Map<string, number>());
  const mark = (revisions: [string, number][]) => setDecided((marks) => new Map([...marks, ...revisions]));

  const fetched = new Map(list.data?.pages.flatMap(({ items }) => items.map((row) => [row.key, row])));
  const waiting = [...fetched.values()].filter(({ key, revision }) => revision >= (decided.get(key) ?? 0));
  const listedAt = waiting.findIndex(({ key }) => key === held?.row.key);
  const position = listedAt >= 0 ? listedAt : Math.min(held?.position ?? 0, waiting.length);
  const rows = held ? waiting.toSpliced(position, listedAt >= 0 ? 1 : 0, held.row) : waiting;
  const current = rows[position];
  if (current && !held) setHeld({ row: current, position });

  const needsMore = list.hasNextPage && !list.isFetching && !list.isError && rows.length - position < RUNWAY;
  const { fetchNextPage } = list;
  useEffect(() => {
    if (needsMore) void fetchNextPage();
  }, [needsMore, fetchNextPage]);

  function moveTo(next: number) {
    if (rows[next]) setHeld({ row: rows[next], position: next });
  }

  async function decide(choices: Choice[]) {
    if (choices[0]?.action === 'reject') {
      const own = choices.find(({ row }) => row.key === current?.key);
      if (own) setHeld({ row: withoutCandidate(own.row, own.product?.masterId), position });
      await decisions.decide(choices);
      return;
    }
    const keys = new Set(choices.map(({ row }) => row.key));
    const stays = ({ key }: Row) => !keys.has(key);
    const next = rows.slice(position).find(stays) ?? rows.findLast(stays);
    setHeld(next && { row: next, position: rows.filter(stays).indexOf(next) });
    mark([...keys].map((key) => [key, Infinity]));
    const results = new Map((await decisions.decide(choices)).map(({ key, revision }) => [key, revision]));
    mark([...keys].map((key) => [key, results.get(key) ?? 0]));
  }

  async function undo() {
    const [row] = await decisions.undo();
    if (row) setHeld((now) => ({ row, position: now?.position ?? 0 }));
  }

  /** The title's rows have been matched again, so the one that is held is out of date. */
  async function followAlias(alias: Schema['SeriesAlias']) {
    decisions.rememberAlias(alias);
    const { data } = await list.refetch();
    const fresh = data?.pages.flatMap(({ items }) => items) ?? [];
    const row = fresh.find(({ group }) => group === alias.group) ?? fresh[Math.min(position, fresh.length - 1)];
    setHeld(row && { row, position });
  }

  return { list, rows, current, position, moveTo, decide, undo, followAlias };
}
