import { SearchX } from 'lucide-react';
import { Link } from 'react-router';
import { useMay } from '../api/caller.ts';
import { PAGED, queries, type Schema } from '../api/client.ts';
import { figureIn, formatDays, formatMoment, formatNumber } from '../format.ts';
import { rowAddress } from '../products/names.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Empty, Paged } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { type Item, labelIn, type Question } from './question.ts';

export function FactsDialog({ question, item, onClose }: { question: Question; item: Item; onClose: () => void }) {
  const mayReview = useMay()('get /v1/products/{key}/review');
  const query = { ...question.scope, filter: question.narrowedTo(item), limit: 50 };
  const facts = queries.useInfiniteQuery('get', '/v1/analytics/facts', { params: { query } }, PAGED);
  const name = question.dimensions.map((dimension) => labelIn(item, dimension)).join(' · ');
  return (
    <Dialog wide title={`The facts behind ${name}`} onClose={onClose}>
      <div className="card">
        <Paged query={facts} empty={<Empty icon={SearchX} title="No facts" />}>
          {(items) => (
            <Table
              label="Facts"
              rows={items}
              columns={[
                { head: 'Batch', cell: ({ batch, feed, filename }) => `${batch} · ${filename ?? feed}` },
                { head: 'Line', kind: 'number', cell: ({ line }) => line },
                {
                  head: 'Time',
                  kind: 'nowrap',
                  cell: ({ at, day, lastDay }) => (at ? formatMoment(at) : formatDays(day, lastDay)),
                },
                {
                  head: 'Source product',
                  kind: 'nowrap',
                  cell: ({ productKey: key }) => (
                    <span className="raw">{mayReview ? <Link to={rowAddress(key)}>{key}</Link> : key}</span>
                  ),
                },
                { head: 'Attributes', cell: ({ attributes }) => Object.values(attributes).join(', ') },
                { head: 'Resolved', cell: ({ resolved }) => (resolved ? 'Yes' : 'No') },
                ...query.measures.map((measure): Column<Schema['Fact']> => ({
                  head: measure,
                  kind: 'number',
                  cell: ({ measures }) => formatNumber(figureIn(measures, measure)),
                })),
              ]}
            />
          )}
        </Paged>
      </div>
    </Dialog>
  );
}
