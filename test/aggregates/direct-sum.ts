import type { TestService } from '../support/service.ts';

// Totals worked out in JavaScript from the atomic facts, with none of the service's SQL.

export interface Fact {
  feed: string;
  batch: number;
  line: number;
  time: number;
  day: string;
  lastDay: string;
  product: string;
  gold: string;
  loc: number;
  series: string;
  seriesLoc: number;
  market: string | null;
  values: Record<string, number | null>;
}

export async function visibleFacts(service: TestService): Promise<Fact[]> {
  const { timeZone, dayStartHour } = await service.get('/v1/settings');
  const dayOf = (at: string) =>
    Temporal.Instant.from(at)
      .toZonedDateTimeISO(timeZone)
      .toPlainDateTime()
      .subtract({ hours: dayStartHour })
      .toPlainDate()
      .toString();
  const facts: Fact[] = [];
  for (const { id, name, layout } of await service.sql('select * from feed')) {
    const rows = await service.sql(`
      select to_jsonb(f) as fact, p.* from rungs.facts_${id} f
      join visible_slice using (batch_id, slice_no) join product p on p.key = f.product_key`);
    for (const { fact, ...product } of rows) {
      const day = fact.day ?? dayOf(fact.at);
      facts.push({
        feed: name,
        batch: fact.batch_id,
        line: fact.line,
        time: Date.parse(fact.at ?? fact.day),
        day,
        lastDay: fact.last_day ?? day,
        product: product.key,
        gold: product.gold_key,
        loc: product.loc,
        series: product.series_key,
        seriesLoc: product.series_loc,
        market: fact.a1 ?? null,
        values: Object.fromEntries(layout.measures.map((measure) => [measure.name, fact[measure.column]])),
      });
    }
  }
  return facts;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The values are quarters, which doubles add exactly. */
export function combine(measure: string, all: Fact[]): number | null {
  const facts = all.filter(({ values }) => measure in values);
  const given = facts.filter(({ values }) => values[measure] !== null);
  const values = given.map(({ values }) => values[measure]!);
  if (values.length === 0) return null;
  if (measure === 'peak') return Math.max(...values);
  if (measure === 'low') return Math.min(...values);
  if (measure === 'viewers') return facts.length === 1 ? values[0]! : null;
  if (measure === 'price') {
    return given.toSorted((a, b) => a.time - b.time || a.batch - b.batch || a.line - b.line).at(-1)!.values.price!;
  }
  if (measure !== 'rating') return sum(values);
  const weight = sum(given.map(({ values }) => values.views ?? 0));
  return weight === 0 ? null : sum(given.map(({ values }) => values.rating! * (values.views ?? 0))) / weight;
}

/** Each dimension's field in an item, and its value for a fact on a day. */
const DIMENSIONS: Record<string, [string, (fact: Fact, day: string) => unknown]> = {
  gold: ['goldKey', (fact) => fact.gold],
  series: ['seriesKey', (fact) => fact.series],
  product: ['key', (fact) => fact.product],
  feed: ['feed', (fact) => fact.feed],
  batch: ['batch', (fact) => fact.batch],
  market: ['market', (fact) => fact.market],
  day: ['day', (_, day) => day],
  month: ['month', (_, day) => `${day.slice(0, 8)}01`],
};

export interface Asked {
  by: string[];
  measures: string[];
  from: string;
  to: string;
  minLoc: number;
}

const rounded = (value: number | null) => (value === null ? null : Number(value.toFixed(7)) + 0);

export function expectedAnswer(all: Fact[], { by, measures, from, to, minLoc }: Asked) {
  const groupOn = (fact: Fact, day: string) => JSON.stringify(by.map((name) => DIMENSIONS[name]![1](fact, day)));
  const near = all.filter(
    (fact) => fact.lastDay >= from && fact.day < to && measures.some((name) => name in fact.values),
  );
  const isInside = (fact: Fact) =>
    fact.day >= from && fact.lastDay < to && groupOn(fact, fact.day) === groupOn(fact, fact.lastDay);
  const isBySeries = by.includes('series') && !by.includes('gold');
  const isResolved = (fact: Fact) => (isBySeries ? fact.seriesLoc : fact.loc) >= minLoc;
  const counted = near.filter(isInside);
  const listed = isBySeries || by.includes('gold') ? counted.filter(isResolved) : counted;
  const figures = (facts: Fact[]) => measures.map((name) => rounded(combine(name, facts)));
  const totals = (facts: Fact[]) =>
    figures(facts).map((value, index) => (measures[index] === 'views' && facts.length === 0 ? 0 : value));
  const groups = Map.groupBy(listed, (fact) => groupOn(fact, fact.day));
  return {
    items: Object.fromEntries(groups.entries().map(([group, facts]) => [group, figures(facts)])),
    total: totals(counted),
    unresolved: totals(counted.filter((fact) => !isResolved(fact))),
    straddling: totals(near.filter((fact) => !isInside(fact))),
  };
}

/** The service's answer, in the same shape. */
export async function actualAnswer(service: TestService, asked: Asked) {
  const answer = await service.get(`/v1/analytics?limit=10000&${new URLSearchParams(asked as any)}`);
  const figures = (row) => asked.measures.map((name) => rounded(row[name]));
  const groupOf = (item) => JSON.stringify(asked.by.map((name) => item[DIMENSIONS[name]![0]]));
  return {
    items: Object.fromEntries(answer.items.map((item) => [groupOf(item), figures(item)])),
    total: figures(answer.total),
    unresolved: figures(answer.unresolved),
    straddling: figures(answer.straddling),
  };
}
