import { Link } from 'react-router';
import type { Schema } from '../api/client.ts';
import { Table } from '../ui/table.tsx';
import { goldAddress, numberingOf } from './names.tsx';

export function GoldTable({ products }: { products: Schema['GoldProduct'][] }) {
  return (
    <Table
      label="Products"
      rows={products}
      keyOf={({ key }) => key}
      columns={[
        { head: 'Title', cell: ({ masterId, title }) => <Link to={goldAddress(masterId)}>{title}</Link> },
        { head: 'Number', kind: 'nowrap', cell: numberingOf },
        { head: 'Episode', cell: ({ episodeTitle }) => episodeTitle },
        { head: 'Kind', cell: ({ kind }) => kind },
        { head: 'Year', kind: 'number', cell: ({ year }) => year },
        { head: 'Master id', kind: 'nowrap', cell: ({ masterId }) => <span className="muted">{masterId}</span> },
      ]}
    />
  );
}
