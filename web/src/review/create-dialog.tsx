import { useState } from 'react';
import type { Schema } from '../api/client.ts';
import { countOf } from '../format.ts';
import { fieldsOf, GoldFields, type Typed } from '../products/gold-fields.tsx';
import { rawNameOf } from '../products/names.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import type { Row } from './use-decisions.ts';

interface Props {
  rows: Row[];
  onCreate: (fields: Schema['GoldFields'] | undefined) => void;
  onClose: () => void;
}

export function CreateDialog({ rows, onCreate, onClose }: Props) {
  const [typed, setTyped] = useState<Typed>({});
  const filled = Object.entries(typed).filter(([, text]) => text.trim());
  return (
    <FormDialog
      title="Create a gold product"
      action="Create"
      onSubmit={() => onCreate(filled.length > 0 ? fieldsOf(Object.fromEntries(filled)) : undefined)}
      onClose={onClose}
    >
      {rows.length > 1 ? (
        <p>Each of the {countOf(rows.length, 'selected row')} becomes a product of the master.</p>
      ) : (
        <>
          <p>
            <span className="raw">{rawNameOf(rows[0]?.raw)}</span> becomes a product of the master. Fill in only what
            should differ.
          </p>
          <GoldFields typed={typed} placeholder="From the row" onChange={setTyped} />
        </>
      )}
    </FormDialog>
  );
}
