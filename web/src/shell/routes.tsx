import { Compass, Lock } from 'lucide-react';
import type { ComponentType } from 'react';
import { Link, type RouteObject, useRouteError } from 'react-router';
import { type ApiRoute, useCaller, useMay } from '../api/caller.ts';
import { Page } from '../ui/layout.tsx';
import { Empty, Failure, Loading } from '../ui/states.tsx';
import { Frame } from './frame.tsx';

/** A page is fetched when it is first opened, and shown only to the roles that may call the route it `needs`. */
function page(path: string, needs: ApiRoute, load: () => Promise<{ default: ComponentType }>): RouteObject {
  async function lazy() {
    const { default: Content } = await load();
    return { Component: () => (useMay()(needs) ? <Content /> : <Forbidden />) };
  }
  return { path, lazy, HydrateFallback: Loading, ErrorBoundary: Broken };
}

export const routes: RouteObject[] = [
  {
    Component: Frame,
    children: [
      page('/', 'get /v1/status', () => import('../overview/overview-page.tsx')),
      { path: '*', Component: NotFound },
    ],
  },
];

function Forbidden() {
  return (
    <Page title="Not for this key">
      <Empty icon={Lock} title={`The role ${useCaller().role} may not use this page`}>
        <Link to="/">Go to the overview</Link>
      </Empty>
    </Page>
  );
}

function NotFound() {
  return (
    <Page title="Not found">
      <Empty icon={Compass} title="There is no such page">
        <Link to="/">Go to the overview</Link>
      </Empty>
    </Page>
  );
}

function Broken() {
  return (
    <Page title="This page failed">
      <Failure error={useRouteError()} onRetry={() => location.reload()} />
    </Page>
  );
}
