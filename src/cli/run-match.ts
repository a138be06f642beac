import { writeFile } from 'node:fs/promises';
import Papa from 'papaparse';
import type { Candidate, Matcher } from '../matching/index.ts';
import { defuse } from '../platform/csv.ts';
import { readMatcher, readReferences } from './match-files.ts';

export interface MatchOptions {
  out?: string;
  authority?: string;
}

const COLUMNS = ['ref', 'master_id', 'loc', 'title', 'season', 'episode_number', 'episode_title', 'year', 'reasons'];

function rowOf(id: string, best: Candidate | undefined, matcher: Matcher) {
  if (!best) return [id, '', 0, ...COLUMNS.slice(3).fill('')];
  const { title, season, episodeNumber, episodeTitle, year } = matcher.get(best.masterId)!;
  return [id, best.masterId, best.loc, title, season, episodeNumber, episodeTitle, year, best.reasons.join('; ')];
}

export async function runMatch(masterPath: string, feedPath: string, { out, authority }: MatchOptions): Promise<void> {
  const references = await readReferences(feedPath);
  const matcher = await readMatcher(masterPath);
  const matches = matcher.bestCandidates(references, { authority });
  const rows = matches.map((best, i) =>
    rowOf(references[i]!.id, best, matcher).map((cell) => defuse(String(cell ?? ''))),
  );
  const csv = `${Papa.unparse([COLUMNS, ...rows], { newline: '\n' })}\n`;
  if (out === undefined) process.stdout.write(csv);
  else await writeFile(out, csv);

  const countFrom = (least: number) => matches.filter((best) => (best?.loc ?? 0) >= least).length;
  const [matched, likely] = [countFrom(95), countFrom(50)];
  console.error(
    `${matches.length} rows: ${matched} matched, ${likely - matched} provisional, ${matches.length - likely} unmatched.`,
  );
}
