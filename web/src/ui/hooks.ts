import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';

/** The value once it has stopped changing. */
export function useSettled<Value>(value: Value, delayMs = 200): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}

/** Filters live in the address, so that a view can be shared and Back works. An empty one is not set. */
export function useFilters<Name extends string>(...names: Name[]) {
  const [params, setParams] = useSearchParams();
  type Filters = Partial<Record<Name, string>>;
  const filters = Object.fromEntries(names.map((name) => [name, params.get(name) || undefined])) as Filters;
  function change(changes: Filters) {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries<string | undefined>(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: true });
  }
  return [filters, change] as const;
}

export const numberIn = (filter: string | undefined) => (filter === undefined ? undefined : Number(filter));
export const listOf = <Value extends string>(filter: string | undefined) => (filter ? [filter as Value] : undefined);
