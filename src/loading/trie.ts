import type { AttributeValues } from '../feeds/mapping/facts.ts';
import { valueAt } from '../reading/dictionary.ts';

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
}

/** Goes down by a row's values of some attributes. */
export function descend<Value>(node: Trie<Value>, attributes: AttributeValues[], row: number): Trie<Value> {
  for (let at = 0; at < attributes.length; at++) node = node.child(valueAt(attributes[at]!, row));
  return node;
}
