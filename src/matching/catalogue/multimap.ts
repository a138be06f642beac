const NONE: readonly never[] = [];

/** Lists of values by key. */
export class Multimap<Key, Value> {
  readonly #lists = new Map<Key, Value[]>();

  get(key: Key): readonly Value[] {
    return this.#lists.get(key) ?? NONE;
  }

  add(key: Key, value: Value): void {
    this.#lists.getOrInsert(key, []).push(value);
  }

  delete(key: Key, value: Value): void {
    const rest = this.get(key).filter((other) => other !== value);
    if (rest.length > 0) this.#lists.set(key, rest);
    else this.#lists.delete(key);
  }
}
