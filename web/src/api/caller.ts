import { createContext, use } from 'react';
import type { Schema } from './client.ts';
import { ROUTE_ROLES } from './schema.generated.ts';

export type ApiRoute = keyof typeof ROUTE_ROLES;

export const CallerContext = createContext<Schema['Caller'] | null>(null);

export const useCaller = () => use(CallerContext)!;

/** Tells whether the key may call a route, going by the roles that the API itself states. */
export function useMay(): (route: ApiRoute) => boolean {
  const { role } = useCaller();
  return (route) => ROUTE_ROLES[route].some((allowed) => allowed === role);
}
