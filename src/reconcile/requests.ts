import { messageOf, Problem } from '../platform/problem.ts';
import { MOST_REFERENCES } from './lookup.dto.ts';
import { isObject, readReference } from './read-reference.ts';

// Clients add members of their own, so only those that are used are checked.

export interface ReconcileQuery {
  name: string;
  reference: Record<string, string>;
  types: string[];
  limit: number | undefined;
}

const invalid = (message: string) => new Problem('invalid', 'invalid', message);

function parseObject(parameter: string, text: unknown): Record<string, unknown> {
  let json: unknown;
  try {
    json = JSON.parse(String(text));
  } catch (error) {
    throw invalid(`${parameter} must be JSON: ${messageOf(error)}.`);
  }
  if (!isObject(json)) throw invalid(`${parameter} must be a JSON object.`);
  return json;
}

function listOf<Item>(place: string, value: unknown, read: (item: unknown) => Item | undefined): Item[] {
  const items = [value ?? []].flat();
  if (items.length > MOST_REFERENCES) throw invalid(`${place} may hold at most ${MOST_REFERENCES} items.`);
  return items.map((item) => {
    const result = read(item);
    if (result === undefined) throw invalid(`${place} holds an item of the wrong shape.`);
    return result;
  });
}

const asText = (value: unknown) => (typeof value === 'string' ? value : undefined);

/** Of several values the first counts, and a cell that was reconciled before stands for its name. */
function asField(property: unknown): [string, unknown] | undefined {
  if (!isObject(property) || typeof property.pid !== 'string') return undefined;
  const [value] = [property.v].flat();
  return [property.pid, isObject(value) ? (value.name ?? value.id) : value];
}

export function readQueries(text: unknown): ReconcileQuery[] {
  const queries = Object.entries(parseObject('queries', text));
  if (queries.length > MOST_REFERENCES) throw invalid(`queries may hold at most ${MOST_REFERENCES} queries.`);
  return queries.map(([name, query]) => {
    const place = `queries.${name}`;
    if (!isObject(query)) throw invalid(`${place} must be an object.`);
    const fields = Object.fromEntries(listOf(`${place}.properties`, query.properties, asField));
    return {
      name,
      reference: readReference({ ...fields, title: query.query ?? fields.title }, place),
      types: listOf(`${place}.type`, query.type, asText).filter(Boolean),
      limit: typeof query.limit === 'number' && query.limit >= 1 ? query.limit : undefined,
    };
  });
}

export function readExtension(text: unknown): { ids: string[]; properties: string[] } {
  const { ids, properties } = parseObject('extend', text);
  return {
    ids: listOf('extend.ids', ids, asText),
    properties: listOf('extend.properties', properties, (item) => (isObject(item) ? asText(item.id) : undefined)),
  };
}
