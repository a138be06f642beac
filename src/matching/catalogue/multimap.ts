const NONE: readonly never[] = [];

/** Lists of values by key. A list is in no particular order. */
export class Multimap<Key, Value> {
  readonly #lists = new Map<Key, Value[]>();

  get(key: Key): readonly Value[] {
    return this.#lists.get(key) ?? NONE;
  }

  keys(): MapIterator<Key> {
    return this.#lists.keys();
  }

  /** True if the key is new. */
  add(key: Key, value: Value): boolean {
    const list = this.#lists.get(key);
    if (list) list.push(value);
    else this.#lists.set(key, [value]);
    return list === undefined;
  }

  /** True if that was the key's last value. */
  delete(key: Key, value: Value): boolean {
    const list = this.#lists.get(key) ?? [];
    const position = list.indexOf(value);
    if (position < 0) return false;
    list[position] = list.at(-1)!;
    list.pop();
    return list.length === 0 && this.#lists.delete(key);
  }
}
