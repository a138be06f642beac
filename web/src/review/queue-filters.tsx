import { X } from 'lucide-react';
import type { paths } from '../api/schema.generated.ts';
import { FeedSelect } from '../feeds/feed-select.tsx';
import { anyOf, Select } from '../ui/fields.tsx';
import { FilterInput } from '../ui/filter-input.tsx';
import { listOf, numberIn, useFilters } from '../ui/hooks.ts';

export type QueueQuery = NonNullable<paths['/v1/reviews']['get']['parameters']['query']>;

const STATUSES: Required<QueueQuery>['status'] = ['provisional', 'unmatched', 'absent', 'matched'];
const CAUSES: Required<QueueQuery>['cause'] = ['doubtful', 'retired', 'new-candidate', 'spot-check'];
const LOC = { type: 'number', min: 0, max: 100, className: 'short' };

const useQueueFilters = () => useFilters('feed', 'status', 'cause', 'minLoc', 'maxLoc', 'group');

export function useQueueQuery(): QueueQuery {
  const [{ feed, status, cause, minLoc, maxLoc, group }] = useQueueFilters();
  return {
    feed: listOf(feed),
    status: listOf(status),
    cause: listOf(cause),
    minLoc: numberIn(minLoc),
    maxLoc: numberIn(maxLoc),
    group,
  };
}

export function QueueFilters() {
  const [{ feed, status = '', cause = '', minLoc, maxLoc, group }, change] = useQueueFilters();
  return (
    <div className="filters">
      <FeedSelect value={feed} onChange={(value) => change({ feed: value })} />
      <Select label="Status" value={status} options={anyOf(STATUSES)} onChange={(value) => change({ status: value })} />
      <Select label="Cause" value={cause} options={anyOf(CAUSES)} onChange={(value) => change({ cause: value })} />
      <FilterInput
        label="LOC from"
        placeholder="0"
        {...LOC}
        value={minLoc}
        onChange={(value) => change({ minLoc: value })}
      />
      <FilterInput
        label="LOC to"
        placeholder="100"
        {...LOC}
        value={maxLoc}
        onChange={(value) => change({ maxLoc: value })}
      />
      {group && (
        <button className="chip" onClick={() => change({ group: undefined })}>
          One title only <X aria-label="Remove" />
        </button>
      )}
    </div>
  );
}
