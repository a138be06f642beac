import type { Schema } from '../api/client.ts';
import { Loc, Status } from '../ui/badges.tsx';
import { Table } from '../ui/table.tsx';
import { GoldLink, RowLink } from './names.tsx';

export function SourceTable({ rows, showsGold = true }: { rows: Schema['Product'][]; showsGold?: boolean }) {
  return (
    <Table
      label="Source rows"
      rows={rows}
      keyOf={({ key }) => key}
      columns={[
        { head: 'Authority', cell: ({ authority }) => authority },
        { head: 'As received', cell: (row) => <RowLink row={row} /> },
        showsGold && { head: 'Gold product', cell: (row) => <GoldLink product={row} /> },
        { head: 'Status', cell: ({ status }) => <Status of={status} /> },
        { head: 'LOC', kind: 'number', cell: ({ loc }) => <Loc of={loc} /> },
      ]}
    />
  );
}
