import pg from 'pg';

export interface ViewColumn {
  name: string;
  /** SQL. */
  value: string;
}

export interface View {
  schema: 'star' | 'facts';
  name: string;
  /** What BI tools show beside its name. */
  description: string;
  /** The view is all the rows of its parts. Each has the same columns, in the same order. */
  parts: { columns: ViewColumn[]; from: string }[];
}

export const qualifiedName = ({ schema, name }: Pick<View, 'schema' | 'name'>): string =>
  `${schema}.${pg.escapeIdentifier(name)}`;

/** From `name` or `name = value`. For Goldkey's own columns only. */
export function ownColumns(...declarations: string[]): ViewColumn[] {
  return declarations.map((declaration) => {
    const [, name, value] = /^(\w+)(?: = (.+))?$/s.exec(declaration)!;
    return { name: name!, value: value ?? name! };
  });
}

/** A view can be replaced in place only if its columns keep their order, so those that it has come first. */
export function selectOf({ parts }: View, existingColumns: string[] = []): string {
  const places = new Map(existingColumns.map((name, place) => [name, place]));
  const placeOf = ({ name }: ViewColumn) => places.get(name) ?? places.size;
  const selects = parts.map(({ columns, from }) => {
    const list = columns
      .toSorted((one, other) => placeOf(one) - placeOf(other))
      .map(({ name, value }) => `${value} as ${pg.escapeIdentifier(name)}`);
    return `select ${list.join(', ')} from ${from}`;
  });
  return selects.join('\nunion all\n');
}
