import { useRef, useState } from 'react';
import type { Schema } from '../api/client.ts';
import { countOf } from '../format.ts';
import { MasterSearch } from '../products/master-search.tsx';
import { rawNameOf } from '../products/names.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Input } from '../ui/fields.tsx';
import { AliasDialog } from './alias-dialog.tsx';
import { Candidates } from './candidates.tsx';
import { CreateDialog } from './create-dialog.tsx';
import { Received } from './received.tsx';
import type { Choice, Row } from './use-decisions.ts';
import { useKeys } from './use-keys.ts';

const DIGITS = [...'12345'];

interface DeskProps {
  row: Row;
  /** With any, a decision is for these and not for `row`. */
  selected?: Row[];
  onDecide: (choices: Choice[]) => void;
  onAlias?: (alias: Schema['SeriesAlias']) => void;
}

/** One source row with its candidates, and every decision that can be taken on it. */
export function Desk({ row, selected = [], onDecide, onAlias }: DeskProps) {
  const [dialog, setDialog] = useState<'search' | 'create' | 'alias'>();
  const [reason, setReason] = useState('');
  const reasonInput = useRef<HTMLInputElement>(null);
  const isBulk = selected.length > 0;
  const targets = isBulk ? selected : [row];
  const title = row.raw?.title;
  const close = () => setDialog(undefined);

  function send(choices: Choice[]) {
    if (choices.length === 0) return;
    onDecide(choices.map((choice) => ({ ...choice, reason: reason || undefined })));
    setReason('');
    close();
  }
  const decide = (choice: Omit<Choice, 'row'>) => send(targets.map((target) => ({ ...choice, row: target })));
  function choose(action: 'confirm' | 'reject', position: number) {
    // Of selected rows only the best candidate is in sight.
    if (isBulk && position > 0) return;
    send(
      targets
        .map((target) => ({ action, row: target, product: target.candidates[position] }))
        .filter(({ product }) => product),
    );
  }
  const openAlias = () => setDialog(title && !isBulk ? 'alias' : undefined);

  useKeys(DIGITS, (_, { keys }) => choose('confirm', Number(keys?.[0]) - 1), { byPlace: true });
  useKeys(
    DIGITS.map((digit) => `shift+${digit}`),
    (_, { keys }) => choose('reject', Number(keys?.[0]) - 1),
    { byPlace: true },
  );
  useKeys('r', () => choose('reject', 0));
  useKeys('a', () => decide({ action: 'absent' }));
  useKeys('c', () => setDialog('create'));
  useKeys('s', openAlias);
  useKeys(['/', 'shift+/', 'f'], () => setDialog('search'));
  useKeys('n', () => reasonInput.current?.focus());

  return (
    <section className="card desk" aria-label="The row to decide">
      <Received row={row} />
      <Candidates row={row} disabled={isBulk} onChoose={choose} />
      <div className={isBulk ? 'commands bulk' : 'commands'}>
        {isBulk && (
          <>
            <strong>{countOf(selected.length, 'row')} selected</strong>
            <Command shortcut="1" label="Confirm each best" onClick={() => choose('confirm', 0)} />
            <Command shortcut="R" label="Reject each best" onClick={() => choose('reject', 0)} />
          </>
        )}
        <Command shortcut="/" label="Search" onClick={() => setDialog('search')} />
        {title && !isBulk && <Command shortcut="S" label="Set series" onClick={openAlias} />}
        <Command shortcut="C" label="Create" onClick={() => setDialog('create')} />
        <Command shortcut="A" label="Absent" onClick={() => decide({ action: 'absent' })} />
        <Input
          ref={reasonInput}
          label="Reason"
          hideLabel
          placeholder="Reason, if any (N)"
          className="reason"
          value={reason}
          onChange={setReason}
          onKeyDown={({ key, currentTarget }) => (key === 'Enter' || key === 'Escape') && currentTarget.blur()}
        />
      </div>
      {dialog === 'search' && (
        <Dialog title="Search the master" onClose={close}>
          <p className="raw">{isBulk ? countOf(selected.length, 'selected row') : rawNameOf(row.raw)}</p>
          <MasterSearch
            initial={[title, row.raw?.episode].filter(Boolean).join(' ')}
            onPick={(product) => decide({ action: 'confirm', product })}
          />
        </Dialog>
      )}
      {dialog === 'create' && (
        <CreateDialog rows={targets} onCreate={(fields) => decide({ action: 'create', fields })} onClose={close} />
      )}
      {dialog === 'alias' && title && (
        <AliasDialog
          authority={row.authority}
          title={title}
          likely={row.candidates[0]?.title}
          reason={reason || undefined}
          onDone={onAlias}
          onClose={close}
        />
      )}
    </section>
  );
}

export function Command({ shortcut, label, onClick }: { shortcut: string; label: string; onClick: () => void }) {
  return (
    <button className="button" aria-keyshortcuts={shortcut} onClick={onClick}>
      <kbd aria-hidden>{shortcut}</kbd> {label}
    </button>
  );
}
