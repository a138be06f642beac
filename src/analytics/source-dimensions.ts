import { raw, sql } from '../platform/database/database.ts';
import { type Dimension, field } from './dimension.ts';

export const SOURCE_DIMENSIONS: Dimension[] = [
  {
    name: 'feed',
    kind: 'source',
    description: 'The feed.',
    type: 'text',
    readFrom: ({ name }) => ({ value: sql`${name}::text`, needs: [] }),
    show: (name) => ({ fields: [field('feed', 'text', name)] }),
  },
  {
    name: 'batch',
    kind: 'source',
    description: 'The number of the batch.',
    type: 'int',
    readFrom: () => ({ value: sql`r.batch_id`, needs: ['batch_id'] }),
    show: (id) => ({
      fields: [
        field('batch', 'integer', id),
        field('feed', 'text', sql`(select name from feed where id = batch.feed_id)`),
        field('filename', 'text', sql`batch.filename`),
      ],
      join: sql`left join batch on batch.id = ${id}`,
    }),
  },
];

export function feedAttribute(name: string): Dimension {
  return {
    name,
    kind: 'attribute',
    description: 'An attribute of the facts. It is null for a feed that lacks it.',
    type: 'text',
    readFrom: ({ layout }) => {
      const column = layout.attributes.find((attribute) => attribute.name === name)?.column;
      return column ? { value: raw(`r.${column}`), needs: [column] } : { value: sql`null::text`, needs: [] };
    },
    show: (value) => ({ fields: [field(name, 'text', value)] }),
  };
}
