import { DAY_MS } from '../reading/values/days.ts';

/** A stretch of time in microseconds since 1970. `from` is in it and `to` is not. */
export interface Span {
  from: number;
  to: number;
}

export const microseconds = (milliseconds: number): number => Math.round(milliseconds * 1000);

/** Plain dates stand as days in UTC. */
export const spanOfDays = (first: number, last: number): Span => ({
  from: microseconds(first * DAY_MS),
  to: microseconds((last + 1) * DAY_MS),
});

export const overlaps = (one: Span, other: Span): boolean => one.from < other.to && other.from < one.to;

export const hull = (spans: Span[]): Span =>
  spans.reduce((all, { from, to }) => ({ from: Math.min(all.from, from), to: Math.max(all.to, to) }));

export function isCovered(span: Span, covers: Span[]): boolean {
  let reached = span.from;
  for (const { from, to } of covers.toSorted((one, other) => one.from - other.from)) {
    if (from <= reached) reached = Math.max(reached, to);
  }
  return reached >= span.to;
}

/** Makes a search for the items that overlap a span. */
export function overlapSearch<Item>(items: Item[], spanOf: (item: Item) => Span): (span: Span) => Item[] {
  const sorted = items.toSorted((one, other) => spanOf(one).from - spanOf(other).from);
  const longest = sorted.map(spanOf).reduce((most, { from, to }) => Math.max(most, to - from), 0);
  const firstFrom = (time: number) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (spanOf(sorted[middle]!).from < time) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return (span) =>
    sorted.slice(firstFrom(span.from - longest), firstFrom(span.to)).filter((item) => overlaps(spanOf(item), span));
}
