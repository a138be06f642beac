import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { saveAs } from '../api/client.ts';
import { useWrite } from '../api/work.ts';
import { FormDialog } from './dialog.tsx';
import { notifyOfError } from './notices.tsx';

interface DownloadProps {
  filename: string;
  fetch: () => Promise<{ data?: Blob }>;
  children: ReactNode;
}

export function DownloadButton({ filename, fetch, children }: DownloadProps) {
  const { mutate, isPending } = useMutation({ mutationFn: () => saveAs(filename, fetch()), onError: notifyOfError });
  return (
    <button className="button" disabled={isPending} onClick={() => mutate()}>
      <Download /> {children}
    </button>
  );
}

interface WriteButtonProps<Result> {
  label: string;
  write: () => Promise<{ data?: Result }>;
  done: string | ((result: Result) => string);
  isPrimary?: boolean;
  /** What will happen. With it, the button asks first. */
  warning?: ReactNode;
}

export function WriteButton<Result>({ label, write, done, isPrimary, warning }: WriteButtonProps<Result>) {
  const [isAsking, setAsking] = useState(false);
  const writing = useWrite(write, { done, onDone: () => setAsking(false), showsError: Boolean(warning) });
  return (
    <>
      <button
        className={isPrimary ? 'button primary' : 'button'}
        disabled={writing.isPending}
        onClick={() => (warning ? setAsking(true) : writing.mutate())}
      >
        {label}
      </button>
      {isAsking && (
        <FormDialog
          title={`${label}?`}
          action={label}
          isDangerous
          write={writing}
          onSubmit={() => writing.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>{warning}</p>
        </FormDialog>
      )}
    </>
  );
}
