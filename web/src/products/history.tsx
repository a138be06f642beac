import { PAGED, queries, type Schema } from '../api/client.ts';
import { formatMoment, labelOf, memberOf, NOTHING } from '../format.ts';
import { Card } from '../ui/layout.tsx';
import { Paged } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

/** A key says nothing that the id beside it does not. */
const UNSHOWN = new Set(['goldKey', 'edited']);
const LABELS = { loc: 'LOC', seriesLoc: 'Series LOC' };

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.join(' | ') || NOTHING;
  if (value === null || value === undefined) return NOTHING;
  if (typeof value !== 'object') return `${value as string | number | boolean}`;
  return textOf(Object.entries(value).map((pair) => pair.join(': ')));
}

export function Changes({ changes }: { changes: { name: string; before: unknown; after: unknown }[] }) {
  return (
    <ul className="changes">
      {changes.map(({ name, before, after }) => (
        <li key={name}>
          <span className="muted">{name}</span> {textOf(before) !== NOTHING && <del>{textOf(before)}</del>}{' '}
          <ins>{textOf(after)}</ins>
        </li>
      ))}
    </ul>
  );
}

function changesIn({ changed, before, after }: Schema['ProductChange']) {
  if (!before) return [];
  return (changed as (keyof typeof after)[])
    .filter((name) => !UNSHOWN.has(name))
    .map((name) => ({ name: memberOf(LABELS, name) ?? labelOf(name), before: before[name], after: after[name] }));
}

export function History({ productKey }: { productKey: string }) {
  const params = { path: { key: productKey }, query: { limit: 20 } };
  return (
    <Card title="History">
      <Paged query={queries.useInfiniteQuery('get', '/v1/products/{key}/history', { params }, PAGED)} empty={null}>
        {(changes) => (
          <Table
            label="History"
            rows={changes}
            columns={[
              { head: 'When', kind: 'nowrap', cell: ({ at }) => formatMoment(at) },
              { head: 'Who', kind: 'nowrap', cell: ({ actor }) => actor },
              { head: 'Why', cell: ({ reason }) => reason },
              { head: 'What changed', cell: (change) => <Changes changes={changesIn(change)} /> },
            ]}
          />
        )}
      </Paged>
    </Card>
  );
}
