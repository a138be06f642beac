import { byText } from '../text/fold.ts';
import { headsOf, initialsOf, type Name, nameOf, tailInitialsOf, tailsOf } from '../text/name.ts';
import { MINOR_WORDS } from '../text/words.ts';
import { bestOf } from './best.ts';
import { Postings } from './postings.ts';
import { type Reach, WordIndex } from './word-index.ts';

/** One name of one work or episode. */
export class Entry<Owner> {
  readonly owner: Owner;
  /** The name as the master has it. */
  readonly written: string;
  /** An original title or an alias. */
  readonly isAlias: boolean;
  /** How many master records give their owner this name. */
  uses = 1;
  slot = 0;
  #name: Name | undefined;

  constructor(owner: Owner, written: string, isAlias: boolean) {
    this.owner = owner;
    this.written = written;
    this.isAlias = isAlias;
  }

  /** Most names are never compared, and keeping them all taken apart would double the index's memory. */
  get name(): Name {
    return (this.#name ??= nameOf(this.written));
  }
}

export const byEntry = (a: Entry<{ id: string }>, b: Entry<{ id: string }>): number =>
  byText(a.owner.id, b.owner.id) || byText(a.written, b.written) || Number(a.isAlias) - Number(b.isAlias);

/** Finds names: whole, by a short form, or by their words. */
export class NameIndex<Owner extends { id: string }> {
  readonly words = new WordIndex<Entry<Owner>>(byEntry);
  readonly #byKey = new Postings();
  readonly #byShortForm = new Postings();

  add(owner: Owner, written: string, isAlias: boolean): Entry<Owner> {
    const entry = new Entry(owner, written, isAlias);
    const name = nameOf(written);
    entry.slot = this.words.add(entry, name.words);
    this.#byKey.add(name.key, entry.slot);
    for (const form of shortFormsOf(name)) this.#byShortForm.add(form, entry.slot);
    return entry;
  }

  delete({ name, slot }: Entry<Owner>): void {
    this.words.delete(slot, name.words);
    this.#byKey.delete(name.key, slot);
    for (const form of shortFormsOf(name)) this.#byShortForm.delete(form, slot);
  }

  has(key: string): boolean {
    return this.#byKey.countOf(key) > 0;
  }

  /** Whether some name has this one as a part of it, or as its initials. */
  isShortForm(key: string): boolean {
    return this.#byShortForm.countOf(key) > 0;
  }

  /** The entries with this key: all of them, or the most favoured. */
  named(key: string, limit = Infinity, favourOf?: Reach['favourOf']): Entry<Owner>[] {
    return this.#entriesIn(this.#byKey, key, limit, favourOf);
  }

  /** How many owners go by this name. */
  namesakesOf(key: string): number {
    const count = this.#byKey.countOf(key);
    if (count < 2 || count > MANY) return count;
    const owners = this.named(key).map(({ owner }) => owner);
    return owners.filter((owner, i) => owners.indexOf(owner) === i).length;
  }

  /** The entries most like a name, other than those that equal it. */
  near(name: Name, reach: Reach): Entry<Owner>[] {
    const { limit, favourOf } = reach;
    const longer = this.#entriesIn(this.#byShortForm, name.key, limit, favourOf);
    const shorter = shortFormsOf(name).flatMap((form) => this.named(form, Math.ceil(limit / 2), favourOf));
    const alike = this.words.near(name.words, {
      ...reach,
      limit: limit + Math.min(limit, this.#byKey.countOf(name.key)),
    });
    return [...new Set([...longer, ...shorter, ...alike])].filter((entry) => entry.name.key !== name.key);
  }

  #entriesIn(postings: Postings, key: string, limit: number, favourOf: Reach['favourOf'] = () => 1): Entry<Owner>[] {
    const { words } = this;
    const count = postings.countOf(key);
    if (count === 0) return [];
    const slots = postings.listOf(key);
    const rankOf = (slot: number) => favourOf(words.tagOf(slot));
    const taken =
      count <= limit ? slots : bestOf(slots, limit, rankOf, (a, b) => byEntry(words.itemAt(a), words.itemAt(b)));
    const entries = [];
    for (let i = 0; i < taken.length; i++) entries.push(words.itemAt(taken[i]!));
    return entries;
  }
}

/** Among this many entries of one name, it no longer matters that a few share an owner. */
const MANY = 10;

const isMinor = (word: string) => MINOR_WORDS.has(word);

/** What a name may be shortened to: a part of it, or its initials. */
function shortFormsOf(name: Name): string[] {
  const forms = name.cuts.length > 0 ? [...headsOf(name), ...tailsOf(name)] : [];
  const ofTail = tailInitialsOf(name);
  if (ofTail) forms.push(ofTail);
  if (name.words.length < 3 || name.words.length > 6) return forms;
  const all = initialsOf(name.words);
  const major = name.words.some(isMinor) ? initialsOf(name.words.filter((word) => !isMinor(word))) : all;
  forms.push(all);
  if (major !== all && major.length > 2) forms.push(major);
  return forms;
}
