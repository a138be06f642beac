import type { Catalogue, Work } from './catalogue/catalogue.ts';
import type { Outcome } from './evidence/outcomes.ts';
import { type Clue, has, reasonsOf, scoreOf, type Weights } from './evidence/signs.ts';
import { softmax } from './learning/softmax.ts';
import type { MasterRecord } from './master-record.ts';
import type { Candidate, Match } from './types.ts';

export type Verdict = Pick<Match, 'candidates' | 'series'>;

const MAX_CANDIDATES = 5;
const MAX_LOC = 99;
/** What a code and a title that disagree each get. Both stay below 50, so neither is credited before a review. */
const DISPUTED = 0.49;

const locOf = (chance: number) => Math.min(MAX_LOC, Math.round(10_000 * chance) / 100);

interface Weighed {
  outcome: Outcome;
  chance: number;
}

/** The candidates and the series, from what the text says and from the records that list the row's code. */
export function verdictOf(
  outcomes: readonly Outcome[],
  coded: readonly MasterRecord[],
  weights: Weights,
  catalogue: Catalogue,
): Verdict {
  const chances = softmax(outcomes.map(({ clues }) => scoreOf(clues, weights)));
  const weighed = outcomes.map((outcome, i) => ({ outcome, chance: chances[i]! })).sort((a, b) => b.chance - a.chance);
  const byText = { candidates: candidatesOf(weighed), series: seriesOf(weighed) };
  return coded.length === 0 ? byText : withCode(byText, weighed, coded, catalogue);
}

function candidatesOf(weighed: readonly Weighed[]): Candidate[] {
  const candidates: Candidate[] = [];
  for (const {
    outcome: { record, clues },
    chance,
  } of weighed) {
    if (!record) continue;
    if (candidates.length === MAX_CANDIDATES || (candidates.length > 0 && chance < 0.0001)) break;
    candidates.push({ masterId: record.id, loc: locOf(chance), reasons: reasonsOf(clues) });
  }
  return candidates;
}

function seriesOf(weighed: readonly Weighed[]): Verdict['series'] {
  const chances = new Map<Work, number>();
  for (const {
    outcome: { work },
    chance,
  } of weighed)
    if (work) chances.set(work, (chances.get(work) ?? 0) + chance);
  let best: Work | undefined;
  for (const [work, chance] of chances) if (!best || chance > chances.get(best)!) best = work;
  return best && { id: best.id, loc: locOf(chances.get(best)!) };
}

function withCode(
  byText: Verdict,
  weighed: readonly Weighed[],
  coded: readonly MasterRecord[],
  catalogue: Catalogue,
): Verdict {
  const ids = new Set(coded.map(({ id }) => id));
  const works = new Set(coded.map((record) => catalogue.workOf(record)));
  const [work] = works;
  const seriesAt = (loc: number) => ({ id: work!.id, loc: works.size === 1 ? loc : locOf(1 / works.size) });
  const listed = (loc: number, ...reasons: string[]) =>
    coded.map(({ id }) => ({ masterId: id, loc, reasons: ['The master lists this code', ...reasons] }));

  if (namesAnother(weighed, ids, works)) {
    const named = byText.candidates
      .filter(({ masterId }) => !ids.has(masterId))
      .map(({ masterId, loc, reasons }) => ({
        masterId,
        loc: locOf((DISPUTED * loc) / 100),
        reasons: [...reasons, 'The code names another product'],
      }));
    const candidates = [...listed(locOf(DISPUTED / ids.size), 'The title names another product'), ...named];
    const series = byText.series?.id === work!.id ? byText.series : seriesAt(locOf(DISPUTED));
    return { candidates: candidates.sort((a, b) => b.loc - a.loc).slice(0, MAX_CANDIDATES), series };
  }

  const [best] = byText.candidates;
  if (ids.size > 1) {
    // A code that several products share narrows the choice, and the text makes it.
    if (best && ids.has(best.masterId) && best.loc >= 50) return byText;
    return {
      candidates: listed(locOf(1 / ids.size), 'Other products have it too').slice(0, MAX_CANDIDATES),
      series: seriesAt(100),
    };
  }
  const namesPart = ({ outcome: { work: other, clues }, chance }: Weighed) =>
    other === work && chance >= 0.5 && isAboutPart(clues);
  if (coded[0] === work!.record && work!.parts && weighed.some(namesPart)) return { ...byText, series: seriesAt(100) };
  return { candidates: listed(100), series: seriesAt(100) };
}

const isAboutPart = (clues: readonly Clue[]) =>
  clues.some(([sign]) => sign.startsWith('part.') && !has(clues, 'bare.series'));

/** Whether the text plainly names another work or, by its name, another episode. Numbers and years yield to a code. */
function namesAnother(weighed: readonly Weighed[], ids: ReadonlySet<string>, works: ReadonlySet<Work>): boolean {
  const fitsTitle = weighed.some(
    ({ outcome: { work, clues } }) =>
      work && works.has(work) && (has(clues, 'title.same') || has(clues, 'title.aliased')),
  );
  let elsewhere = 0;
  for (const {
    outcome: { masterId, work, clues },
    chance,
  } of weighed) {
    if (!work || (masterId !== undefined && ids.has(masterId))) continue;
    const isOtherEpisode = !ids.has(work.id) && has(clues, 'name.same');
    if (works.has(work) ? isOtherEpisode : !fitsTitle) elsewhere += chance;
    else if (!works.has(work) && isOtherEpisode) elsewhere += chance;
  }
  return elsewhere >= 0.6;
}
