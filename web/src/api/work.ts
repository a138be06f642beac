import { useMutation, useQuery } from '@tanstack/react-query';
import { notify, notifyOfError } from '../ui/notices.tsx';
import { api, bodyOf } from './client.ts';
import { queryClient } from './query-client.ts';

const POLL_MS = { busy: 500, idle: 5000 };
const STATUS = 'status';

/** Whether work may have ended since the pages were last read. */
let isBehind = false;

/** A query with `meta: { fixed: true }` depends on nothing that a write changes. */
const readPagesAgain = () =>
  queryClient.invalidateQueries({ predicate: ({ queryKey, meta }) => queryKey[0] !== STATUS && !meta?.fixed });

/** Has the pages read again now, and once more when the background work that a write started is done. */
export function afterWrite(): void {
  isBehind = true;
  void readPagesAgain();
  void queryClient.invalidateQueries({ queryKey: [STATUS] });
}

export function useWorkStatus() {
  return useQuery({
    queryKey: [STATUS],
    async queryFn({ signal }) {
      const status = await bodyOf(api.GET('/v1/status', { signal }));
      if (status.idle && isBehind) void readPagesAgain();
      isBehind = !status.idle;
      return status;
    },
    refetchInterval: ({ state }) => (state.data?.idle === false ? POLL_MS.busy : POLL_MS.idle),
  });
}

interface WriteOptions<Result> {
  /** The notice of success. */
  done?: string | ((result: Result) => string);
  onDone?: (result: Result) => unknown;
  /** The caller shows the error itself, beside its form. */
  showsError?: boolean;
}

export function useWrite<Result, Input = void>(
  write: (input: Input) => Promise<{ data?: Result }>,
  { done, onDone, showsError }: WriteOptions<Result> = {},
) {
  return useMutation({
    mutationFn: (input: Input) => bodyOf(write(input)),
    onSuccess(result) {
      if (done) notify(typeof done === 'string' ? done : done(result));
      onDone?.(result);
    },
    onError: showsError ? undefined : notifyOfError,
    onSettled: afterWrite,
  });
}
