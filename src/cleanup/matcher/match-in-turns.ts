import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Match, Matcher, Reference, Source, SourceProfile } from '../../matching/index.ts';

/** How many references are matched before the thread's other tasks get their turn. */
const TURN = 250;

/** Matches references in their order. With the profile given, no match depends on which others share its turn. */
export async function matchInTurns(
  matcher: Matcher,
  references: Reference[],
  source: Source & { profile: SourceProfile },
): Promise<Match[]> {
  const matches: Match[] = [];
  for (let start = 0; start < references.length; start += TURN) {
    matches.push(...matcher.match(references.slice(start, start + TURN), source).matches);
    await nextTurn();
  }
  return matches;
}
