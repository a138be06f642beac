import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Failure } from './states.tsx';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing it before it is removed gives the focus back to where it was.
    return () => dialog.close();
  }, []);
  return (
    <dialog ref={ref} className={wide ? 'wide' : undefined} aria-labelledby={titleId} onCancel={onClose}>
      <h2 id={titleId}>{title}</h2>
      <div className="stack">{children}</div>
      <button type="button" className="close" aria-label="Close" onClick={onClose}>
        <X />
      </button>
    </dialog>
  );
}

interface FormDialogProps extends DialogProps {
  action: string;
  isDangerous?: boolean;
  write?: { isPending: boolean; error: unknown };
  onSubmit: () => void;
}

export function FormDialog({ action, isDangerous, write, onSubmit, children, ...dialog }: FormDialogProps) {
  return (
    <Dialog {...dialog}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
        <Failure error={write?.error} />
        <div className="row end">
          <button type="button" className="button" onClick={dialog.onClose}>
            Cancel
          </button>
          <button className={`button ${isDangerous ? 'danger' : 'primary'}`} disabled={write?.isPending}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
