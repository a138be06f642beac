import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Match, Matcher, Reference, Source, SourceProfile } from '../../matching/index.ts';
import { log } from '../../platform/log.ts';

/** How many references are matched before the thread's other tasks get their turn. */
const TURN = 100;

/** Matches references in their order. With the profile given, no match depends on which others share its turn. */
export async function matchInTurns(
  matcher: Matcher,
  references: Reference[],
  source: Source & { profile: SourceProfile },
): Promise<Match[]> {
  const matches: Match[] = [];
  for (let start = 0; start < references.length; start += TURN) {
    matches.push(...matchEach(matcher, references.slice(start, start + TURN), source));
    await nextTurn();
  }
  return matches;
}

export async function profileInTurns(
  matcher: Matcher,
  references: Reference[],
  source: Source,
): Promise<SourceProfile> {
  const steps = matcher.profiling(references, source);
  for (let row = 1; ; row++) {
    const step = steps.next();
    if (step.done) return step.value;
    if (row % TURN === 0) await nextTurn();
  }
}

/** A row that the matcher fails on goes to review with no candidates, so that it holds up no other. */
function matchEach(matcher: Matcher, references: Reference[], source: Source): Match[] {
  try {
    return matcher.match(references, source).matches;
  } catch (err) {
    if (references.length > 1) return references.flatMap((reference) => matchEach(matcher, [reference], source));
    log.error({ err, productKey: references[0]?.id }, 'The matcher failed on a row');
    return references.map(({ id }) => ({ id, candidates: [], sourceTitle: '', terms: [] }));
  }
}
