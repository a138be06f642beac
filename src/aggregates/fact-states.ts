import { isTimed } from '../feeds/definition.ts';
import type { Feed, MeasureColumn } from '../feeds/layout.ts';
import { measureState } from '../feeds/rung-columns.ts';

function stateOfFact({ definition, layout }: Feed, { column, aggregate, weight }: MeasureColumn): string[] {
  const count = `(${column} is not null)::int`;
  if (aggregate === 'last') {
    const seconds = `extract(epoch from ${isTimed(definition.time.grain) ? 'at' : 'day'})`;
    return [`case when ${column} is not null then array[${seconds}, batch_id, line, ${column}] end`, count];
  }
  if (aggregate !== 'avg') return [column, count];
  const weighting = layout.measures.find(({ name }) => name === weight)?.column ?? '1';
  return [`${column} * ${weighting}`, count, `case when ${column} is not null then ${weighting} end`];
}

/** The select list that makes an atomic fact a rung's row of one fact: `facts` and each `measureState`. */
export function factStates(feed: Feed): string[] {
  const states = feed.layout.measures.flatMap((measure) => {
    const values = stateOfFact(feed, measure);
    return measureState(measure).map(([name], index) => `${values[index]} as ${name}`);
  });
  return ['1 as facts', ...states];
}
