import { useState } from 'react';
import { useNavigate } from 'react-router';
import { api, type Schema } from '../api/client.ts';
import { useWrite } from '../api/work.ts';
import { Dialog, FormDialog } from '../ui/dialog.tsx';
import { Input } from '../ui/fields.tsx';
import { fieldsOf, GoldFields, type Typed } from './gold-fields.tsx';
import { MasterSearch } from './master-search.tsx';
import { goldAddress, nameOf } from './names.tsx';
import { changedPairs, PairsEditor } from './pairs-editor.tsx';

interface Props {
  product: Schema['GoldProduct'];
  onClose: () => void;
}

export function NewProductDialog({ onClose }: Pick<Props, 'onClose'>) {
  const navigate = useNavigate();
  const [typed, setTyped] = useState<Typed>({});
  const [masterId, setMasterId] = useState('');
  const create = useWrite(
    () => api.POST('/v1/master/products', { body: { ...fieldsOf(typed), masterId: masterId || undefined } }),
    { done: 'Added to the master.', onDone: (made) => void navigate(goldAddress(made.masterId)), showsError: true },
  );
  return (
    <FormDialog title="New product" action="Create" write={create} onSubmit={create.mutate} onClose={onClose}>
      <GoldFields typed={typed} onChange={setTyped} />
      <Input label="Master id" placeholder="The next of GK1, GK2…" value={masterId} onChange={setMasterId} />
    </FormDialog>
  );
}

export function EditDialog({ product: latest, onClose }: Props) {
  // The edit is of the revision that was opened, so that another reviewer's change is a conflict.
  const [product] = useState(latest);
  const [typed, setTyped] = useState<Typed>({});
  const [codes, setCodes] = useState(Object.entries(product.codes));
  const [attributes, setAttributes] = useState(Object.entries(product.attributes));
  const [reason, setReason] = useState('');
  const edit = useWrite(
    () =>
      api.PATCH('/v1/master/products/{id}', {
        params: { path: { id: product.masterId } },
        body: {
          ...fieldsOf(typed),
          codes: changedPairs(product.codes, codes),
          attributes: changedPairs(product.attributes, attributes),
          reason: reason || undefined,
          revision: product.revision,
        },
      }),
    { done: 'Saved. Its source rows follow.', onDone: onClose, showsError: true },
  );
  return (
    <FormDialog title="Edit the product" action="Save" write={edit} onSubmit={edit.mutate} onClose={onClose}>
      <GoldFields product={product} typed={typed} onChange={setTyped} />
      <PairsEditor name="Authority" value="Code" adding="Add a code" pairs={codes} onChange={setCodes} />
      <PairsEditor
        name="Attribute"
        value="Value"
        adding="Add an attribute"
        pairs={attributes}
        onChange={setAttributes}
      />
      <Input label="Reason (optional)" value={reason} onChange={setReason} />
    </FormDialog>
  );
}

export function MergeDialog({ product, onClose }: Props) {
  const [survivor, setSurvivor] = useState<Schema['GoldProduct']>();
  const [reason, setReason] = useState('');
  const merge = useWrite(
    (into: string) =>
      api.POST('/v1/master/products/{id}/merge', {
        params: { path: { id: product.masterId } },
        body: { into, reason: reason || undefined },
      }),
    { done: 'Merged.', onDone: onClose, showsError: true },
  );
  if (!survivor) {
    return (
      <Dialog title="Merge into which product?" onClose={onClose}>
        <MasterSearch
          initial={product.title}
          bySeries={product.madeUp}
          except={product.masterId}
          onPick={setSurvivor}
        />
      </Dialog>
    );
  }
  return (
    <FormDialog
      title="Merge"
      action="Merge"
      write={merge}
      onSubmit={() => merge.mutate(survivor.masterId)}
      onClose={onClose}
    >
      <p>
        The source rows and totals of {product.masterId} go to <strong>{nameOf(survivor)}</strong> ({survivor.masterId}
        ). The old id still leads there, and the merge can be undone.
      </p>
      <Input label="Reason (optional)" value={reason} onChange={setReason} />
    </FormDialog>
  );
}
