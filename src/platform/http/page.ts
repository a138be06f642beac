import type { Type } from '@nestjs/common';
import { Problem } from '../problem.ts';
import { Integer, Nested, Text } from './fields.ts';

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export class PageQuery {
  @Integer('How many items to give; 100 unless set.', { optional: true, min: 1, max: 10_000 })
  limit: number = 100;

  @Text('The `next` of the previous page.', { optional: true })
  cursor?: string;
}

const pageTypes = new Map<Type, Type>();

/** The OpenAPI type of a list of `item`. */
export function PageOf(item: Type): Type {
  return pageTypes.getOrInsertComputed(item, () => {
    class ItemPage {
      @Nested('This page.', () => item, { list: true })
      items!: unknown[];

      @Text('The `cursor` of the next page.', { nullable: true })
      next!: string | null;
    }
    return Object.defineProperty(ItemPage, 'name', { value: `${item.name}Page` });
  });
}

/** Makes a page of a query that asked for `limit + 1` rows. `positionOf` gives the values that they are sorted by. */
export function toPage<Item>(rows: Item[], limit: number, positionOf: (item: Item) => unknown[]): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const next = last === undefined ? null : Buffer.from(JSON.stringify(positionOf(last))).toString('base64url');
  return { items: rows.slice(0, limit), next };
}

/** The position that a cursor holds, or nothing on the first page. */
export function positionIn<Position extends unknown[]>(cursor: string | undefined): Position | [] {
  if (cursor === undefined) return [];
  try {
    return [...(JSON.parse(Buffer.from(cursor, 'base64url').toString()) as Position)] as Position;
  } catch {
    throw new Problem('invalid', 'bad-cursor', 'The cursor is not the `next` of an earlier page.');
  }
}
