import { writeFile } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import Papa from 'papaparse';
import type { Match, Matcher } from '../matching/index.ts';
import { defuse } from '../platform/csv.ts';
import { readMatcher, readReferences } from './match-files.ts';

export interface MatchOptions {
  out?: string;
  authority?: string;
}

const COLUMNS = ['ref', 'master_id', 'loc', 'title', 'season', 'episode_number', 'episode_title', 'year', 'reasons'];

function rowOf({ id, candidates: [best] }: Match, matcher: Matcher) {
  if (!best) return [id, '', 0, ...COLUMNS.slice(3).fill('')];
  const { title, season, episodeNumber, episodeTitle, year } = matcher.get(best.masterId)!;
  return [id, best.masterId, best.loc, title, season, episodeNumber, episodeTitle, year, best.reasons.join('; ')];
}

export async function runMatch(masterPath: string, feedPath: string, { out, authority }: MatchOptions): Promise<void> {
  // The master's records all last, and V8 would conclude that the short-lived objects made beside them do too.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const references = await readReferences(feedPath);
  const matcher = await readMatcher(masterPath);
  const { matches } = matcher.match(references, { authority });
  const rows = matches.map((match) => rowOf(match, matcher).map((cell) => defuse(String(cell ?? ''))));
  const csv = `${Papa.unparse([COLUMNS, ...rows], { newline: '\n' })}\n`;
  if (out === undefined) process.stdout.write(csv);
  else await writeFile(out, csv);

  const countFrom = (least: number) => matches.filter(({ candidates }) => (candidates[0]?.loc ?? 0) >= least).length;
  const [matched, likely] = [countFrom(95), countFrom(50)];
  console.error(
    `${matches.length} rows: ${matched} matched, ${likely - matched} provisional, ${matches.length - likely} unmatched.`,
  );
}
