import { BadValue, BEYOND_SETTLING } from './bad-value.ts';

/**
 * How one column writes its numbers or dates. Unless a setting says so, every choice is possible until a value rules
 * it out, and a value is read only when all remaining choices agree on it.
 */
export class Convention<Choice extends string> {
  readonly #setting: string;
  readonly #choices: readonly Choice[];
  #possible: readonly Choice[];

  constructor(setting: string, choices: readonly Choice[], given: Choice | undefined) {
    this.#setting = setting;
    this.#choices = given === undefined ? choices : [given];
    this.#possible = this.#choices;
  }

  isSettledAs(choice: Choice): boolean {
    return this.#possible.length === 1 && this.#possible[0] === choice;
  }

  /** The meaning of a value, or undefined if it has none under any choice. */
  read<Value extends string | number>(meaningUnder: (choice: Choice) => Value | undefined): Value | undefined {
    const fitting = this.#choices.filter((choice) => meaningUnder(choice) !== undefined);
    if (fitting.length === 0) return undefined;
    const possible = this.#possible.filter((choice) => fitting.includes(choice));
    if (possible.length === 0) {
      const expected = `the notation of the other values in the column: set ${this.#setting} to the right one`;
      throw new BadValue(expected, BEYOND_SETTLING);
    }
    this.#possible = possible;
    const meaning = meaningUnder(possible[0]!);
    if (possible.every((choice) => meaningUnder(choice) === meaning)) return meaning;
    const options = possible.map((choice) => `"${choice}"`).join(' or ');
    const isNarrowed = () => this.#possible.length < possible.length;
    const expected = `a value that can be read in only one way: set ${this.#setting} to ${options}`;
    throw new BadValue(expected, { canSettle: true, isNarrowed });
  }
}
