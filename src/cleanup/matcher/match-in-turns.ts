import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Match, type Matcher, type Reference, type Source, sourceTitleOf } from '../../matching/index.ts';

/** About as many references as are matched before the thread's other tasks get their turn. */
const TURN = 250;

/** Matches references in their order, a few titles at a time, since the rows of one title are evidence for each other. */
export async function matchInTurns(matcher: Matcher, references: Reference[], source: Source): Promise<Match[]> {
  const matches = new Map<Reference, Match>();
  const titles = Map.groupBy(references, (reference) => sourceTitleOf(reference.fields) || reference);
  const confirmed = Map.groupBy(source.confirmed ?? [], ({ fields }) => sourceTitleOf(fields));
  let turn: Reference[] = [];
  let evidence: NonNullable<Source['confirmed']> = [];
  let titlesLeft = titles.size;
  for (const [title, siblings] of titles) {
    turn = turn.concat(siblings);
    if (typeof title === 'string') evidence = evidence.concat(confirmed.get(title) ?? []);
    if (--titlesLeft > 0 && turn.length < TURN) continue;
    const matched = matcher.match(turn, { ...source, confirmed: evidence }).matches;
    for (const [position, reference] of turn.entries()) matches.set(reference, matched[position]!);
    [turn, evidence] = [[], []];
    await nextTurn();
  }
  return references.map((reference) => matches.get(reference)!);
}
