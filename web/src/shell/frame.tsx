import { useIsMutating } from '@tanstack/react-query';
import { ChartColumn, Gauge, Inbox, Library, ListChecks, LogOut, type LucideIcon, Settings } from 'lucide-react';
import { useEffect } from 'react';
import { NavLink, Outlet, ScrollRestoration, useBeforeUnload } from 'react-router';
import { type ApiRoute, useCaller, useMay } from '../api/caller.ts';
import { problemOf, queries } from '../api/client.ts';
import { signOut } from '../api/key.ts';
import { useWorkStatus } from '../api/work.ts';
import { formatShort } from '../format.ts';
import { Notices } from '../ui/notices.tsx';
import { Brand } from './brand.tsx';
import { ThemeSwitch } from './theme.tsx';

const SECTIONS: [label: string, to: string, icon: LucideIcon, needs: ApiRoute][] = [
  ['Overview', '/', Gauge, 'get /v1/status'],
  ['Review', '/review', ListChecks, 'get /v1/reviews'],
  ['Feeds', '/feeds', Inbox, 'get /v1/batches'],
  ['Products', '/products', Library, 'get /v1/master/products'],
  ['Explore', '/explore', ChartColumn, 'get /v1/analytics'],
  ['Settings', '/settings', Settings, 'get /v1/keys'],
];

export function Frame() {
  const may = useMay();
  const { name, role } = useCaller();
  return (
    <div className="frame">
      <header className="sidebar">
        <Brand />
        <nav aria-label="Sections">
          {SECTIONS.filter(([, , , needs]) => may(needs)).map(([label, to, Icon]) => (
            <NavLink key={to} to={to} end={to === '/'}>
              <Icon /> {label} {to === '/review' && <WaitingCount />}
            </NavLink>
          ))}
        </nav>
        <WorkStatus />
        <div className="account">
          <div>
            <strong>{name}</strong>
            <span>{role} key</span>
          </div>
          <ThemeSwitch />
          <button aria-label="Sign out" title="Sign out" onClick={signOut}>
            <LogOut />
          </button>
        </div>
      </header>
      <main>
        <Outlet />
      </main>
      <Notices />
      <ScrollRestoration getKey={({ pathname }) => pathname} />
    </div>
  );
}

function WaitingCount() {
  const waiting = queries.useQuery('get', '/v1/reviews/overview').data?.waiting;
  return waiting ? <span className="count">{formatShort(waiting)}</span> : null;
}

/** Has the browser ask before it closes a tab that is still sending a decision or a file. */
function useLeavingGuard(): void {
  const isSending = useIsMutating() > 0;
  useBeforeUnload((event) => isSending && event.preventDefault());
}

function WorkStatus() {
  useLeavingGuard();
  const { data, error } = useWorkStatus();
  useEffect(() => {
    if (error && problemOf(error).status === 401) signOut();
  }, [error]);
  if (error) return <p className="work down">No connection</p>;
  return data?.idle ? <p className="work">Totals up to date</p> : <p className="work busy">Working…</p>;
}
