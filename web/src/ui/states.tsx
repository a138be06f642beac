import type { InfiniteData, UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { problemOf } from '../api/client.ts';

export function Loading() {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

const CALLOUT_ICONS = { info: Info, warning: TriangleAlert, bad: CircleAlert };

export function Callout({ tone = 'info', children }: { tone?: keyof typeof CALLOUT_ICONS; children: ReactNode }) {
  const Icon = CALLOUT_ICONS[tone];
  return (
    <div className={`callout ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => unknown }) {
  if (!error) return null;
  const { detail, status = 500, requestId } = problemOf(error);
  const mayPass = status >= 500 || status === 429;
  return (
    <Callout tone="bad">
      {detail} {mayPass && requestId && <span className="raw">Request {requestId} </span>}
      {mayPass && onRetry && (
        <button type="button" className="link" onClick={onRetry}>
          Try again
        </button>
      )}
    </Callout>
  );
}

export function Empty({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      {children && <div>{children}</div>}
    </div>
  );
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data, unknown>, 'data' | 'error'> & { refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or that it is on its way, or why it failed. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>) {
  return (
    <>
      <Failure error={error} onRetry={() => refetch()} />
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}

interface PagedProps<Page extends { items: unknown[] }> {
  query: UseInfiniteQueryResult<InfiniteData<Page>, unknown>;
  empty: ReactNode;
  children: (items: Page['items'][number][]) => ReactNode;
}

export function Paged<Page extends { items: unknown[] }>({ query, empty, children }: PagedProps<Page>) {
  return (
    <Loaded query={query}>
      {({ pages }) => {
        const items = pages.flatMap((page) => page.items);
        if (items.length === 0) return empty;
        return (
          <>
            {children(items)}
            {query.hasNextPage && (
              <button
                type="button"
                className="more"
                disabled={query.isFetching}
                onClick={() => void query.fetchNextPage()}
              >
                Show more
              </button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
