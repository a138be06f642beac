import type { Feed } from '../feeds/layout.ts';

/** Finds a value by several keys in turn, without joining them into a string for each row. */
export class Trie<Value> {
  value: Value | undefined = undefined;
  private children: Map<unknown, Trie<Value>> | undefined = undefined;

  child(key: unknown): Trie<Value> {
    this.children ??= new Map();
    let child = this.children.get(key);
    if (!child) this.children.set(key, (child = new Trie()));
    return child;
  }

  /** Goes down by some of a row's attributes. */
  descend(attributes: (string | null)[], positions: number[]): Trie<Value> {
    return positions.reduce<Trie<Value>>((node, position) => node.child(attributes[position]), this);
  }
}

/** Where rows hold these attributes. One that the definition no longer maps is at -1, where rows hold nothing. */
export function attributePositions({ definition }: Feed, attributes: { name: string }[]): number[] {
  const names = Object.keys(definition.attributes ?? {});
  return attributes.map(({ name }) => names.indexOf(name));
}
