import { api, type Schema } from '../api/client.ts';
import { useWrite } from '../api/work.ts';
import { countOf } from '../format.ts';
import { MasterSearch } from '../products/master-search.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Failure, Loading } from '../ui/states.tsx';

interface Props {
  authority: string;
  title: string;
  /** The title of the series that it most likely means. */
  likely: string | undefined;
  reason?: string;
  onDone?: (alias: Schema['SeriesAlias']) => void;
  onClose: () => void;
}

export function AliasDialog({ authority, title, likely, reason, onDone, onClose }: Props) {
  const add = useWrite(
    (masterId: string) =>
      api.POST('/v1/aliases', { params: { query: { wait: 'true' } }, body: { authority, title, masterId, reason } }),
    {
      done: ({ series, rows }) => `“${title}” now means ${series.title}, for ${countOf(rows, 'row')}.`,
      onDone(alias) {
        onDone?.(alias);
        onClose();
      },
      showsError: true,
    },
  );
  return (
    <Dialog title="Which series is it?" onClose={onClose}>
      <p>
        Every row that {authority} calls <span className="raw">{title}</span>, now or later, is matched within the
        series that you pick.
      </p>
      {add.isPending ? (
        <Loading />
      ) : (
        <MasterSearch initial={likely ?? title} bySeries onPick={({ masterId }) => add.mutate(masterId)} />
      )}
      <Failure error={add.error} />
    </Dialog>
  );
}
