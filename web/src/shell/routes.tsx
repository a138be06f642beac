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
      page('/review', 'get /v1/reviews', () => import('../review/queue-page.tsx')),
      page('/review/titles', 'get /v1/reviews/groups', () => import('../review/titles-page.tsx')),
      page('/review/decisions', 'get /v1/decisions', () => import('../review/decisions-page.tsx')),
      page('/review/aliases', 'get /v1/aliases', () => import('../review/aliases-page.tsx')),
      page('/feeds', 'get /v1/batches', () => import('../feeds/feeds-page.tsx')),
      page('/feeds/deliver', 'post /v1/feeds/{name}/batches', () => import('../feeds/delivery-page.tsx')),
      page('/feeds/named/:name', 'get /v1/feeds/{name}', () => import('../feeds/feed-page.tsx')),
      page('/feeds/batches/:id', 'get /v1/batches/{id}', () => import('../feeds/batch-page.tsx')),
      page('/products', 'get /v1/master/products', () => import('../products/master-page.tsx')),
      page('/products/gold', 'get /v1/master/products/{id}', () => import('../products/gold-page.tsx')),
      page('/products/rows', 'get /v1/products', () => import('../products/source-rows-page.tsx')),
      page('/products/rows/:key', 'get /v1/products/{key}/review', () => import('../review/row-page.tsx')),
      page('/products/imports', 'get /v1/master/imports', () => import('../products/imports-page.tsx')),
      page('/products/imports/:id', 'get /v1/master/imports/{id}', () => import('../products/import-page.tsx')),
      page('/explore', 'get /v1/analytics', () => import('../explore/explore-page.tsx')),
      page('/explore/reports', 'get /v1/reports', () => import('../explore/reports-page.tsx')),
      page('/settings', 'patch /v1/settings', () => import('../settings/settings-page.tsx')),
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
