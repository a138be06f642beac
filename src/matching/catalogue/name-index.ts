import { byText } from '../text/fold.ts';
import { headsOf, type Name, tailsOf } from '../text/name.ts';
import { MINOR_WORDS } from '../text/words.ts';
import { bestOf } from './best.ts';
import { Multimap } from './multimap.ts';
import { type Indexed, WordIndex } from './word-index.ts';

/** One name of one work or episode. */
export interface Entry<Owner> extends Name, Indexed {
  words: string[];
  owner: Owner;
  /** The name as the master has it, with its qualifiers. */
  written: string;
  /** An original title or an alias. */
  isAlias: boolean;
  /** How many master records give their owner this name. */
  uses: number;
}

export function entryOf<Owner>(name: Name, owner: Owner, written: string, isAlias: boolean): Entry<Owner> {
  const { text, words, key, cuts, article, qualifiers } = name;
  return { text, words, key, cuts, article, qualifiers, owner, written, isAlias, uses: 1, found: 0 };
}

export interface Reach<Owner> {
  limit: number;
  /** How many entries may be looked at. */
  budget: number;
  /** A factor on the rank of an owner's entries. */
  favour?: (owner: Owner) => number;
  /** Whether the last word may be unfinished. */
  isUnfinished?: boolean;
}

/** Finds names: whole, by a part before or after a subtitle, or by their words. */
export class NameIndex<Owner extends { id: string }> {
  readonly words = new WordIndex<Entry<Owner>>();
  readonly #byKey = new Multimap<string, Entry<Owner>>();
  readonly #byShortForm = new Multimap<string, Entry<Owner>>();

  add(entry: Entry<Owner>): void {
    this.words.add(entry);
    this.#byKey.add(entry.key, entry);
    for (const form of shortFormsOf(entry)) this.#byShortForm.add(form, entry);
  }

  delete(entry: Entry<Owner>): void {
    this.words.delete(entry);
    this.#byKey.delete(entry.key, entry);
    for (const form of shortFormsOf(entry)) this.#byShortForm.delete(form, entry);
  }

  named(key: string): readonly Entry<Owner>[] {
    return this.#byKey.get(key);
  }

  /** How many owners go by this name. */
  namesakesOf(key: string): number {
    const entries = this.named(key);
    return entries.length < 2 ? entries.length : new Set(entries.map(({ owner }) => owner)).size;
  }

  /** The entries most like a name, other than those that equal it. */
  near(name: Name, { limit, budget, favour, isUnfinished }: Reach<Owner>): Entry<Owner>[] {
    const favourOf = (entry: Entry<Owner>) => favour?.(entry.owner) ?? 1;
    const related = [...this.#byShortForm.get(name.key), ...shortFormsOf(name).flatMap((form) => this.named(form))];
    const completions = isUnfinished ? this.words.completionsOf(name.words.at(-1) ?? '') : [];
    const rankOf = (entry: Entry<Owner>) =>
      entry.key === name.key ? 0 : (entry.found * favourOf(entry)) / (entry.words.length + name.words.length + 2);
    const alike = bestOf(this.words.gather(name.words, budget, completions), limit, rankOf, byEntry);
    return [...new Set([...bestOf(related, limit, favourOf, byEntry), ...alike])].filter(({ key }) => key !== name.key);
  }
}

export const byEntry = (a: Entry<{ id: string }>, b: Entry<{ id: string }>): number =>
  byText(a.owner.id, b.owner.id) || byText(a.written, b.written) || Number(a.isAlias) - Number(b.isAlias);

/** What a name may be shortened to: a part of it, or its initials. */
function shortFormsOf(name: Name): string[] {
  const forms = name.cuts.length > 0 ? [...headsOf(name), ...tailsOf(name)] : [];
  if (name.words.length < 3 || name.words.length > 6) return forms;
  let all = '';
  let major = '';
  for (const word of name.words) {
    all += word[0];
    if (!MINOR_WORDS.has(word)) major += word[0];
  }
  forms.push(all);
  if (major !== all && major.length > 2) forms.push(major);
  return forms;
}
