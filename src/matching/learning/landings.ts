import { contentsOf, type Work } from '../catalogue/catalogue.ts';
import type { Contents } from '../catalogue/contents.ts';
import type { Findings } from '../evidence/inquiry.ts';
import { has } from '../evidence/signs.ts';
import { byText } from '../text/fold.ts';
import type { Precedent } from '../types.ts';

/** A row that has only a season and a number, and whether its likeliest series has an episode there. */
interface Landing {
  sourceTitle: string;
  work: Work;
  season: number;
  hasLanded: boolean;
  /** The log odds of that answer against "not in the master". */
  odds: number;
}

const LEAST_ROWS = 5;
/** How often a row of the right series lands on one of its episodes. */
const LANDS = 0.8;
/** Log odds of 97%. */
const SURE = 3.5;
/** How many standard errors more often than the source's other titles a renumbered one misses. */
const OUTLIER = 3.5;

function landingOf({ readings: { all, sourceTitle }, outcomes }: Findings): Landing[] {
  const { work, score } = outcomes[0]!;
  const season = all.find(({ episode }) => episode?.number !== undefined)?.season?.number;
  const absent = outcomes.find((each) => each.work === work && has(each.clues, 'part.absent'))?.clues ?? [];
  const hasLanded = has(absent, 'unverified.landed');
  if (!work || season === undefined || !(hasLanded || has(absent, 'unverified.missed'))) return [];
  return [{ sourceTitle, work, season, hasLanded, odds: score - outcomes.at(-1)!.score }];
}

/** What the rows of each title show together, by where their bare numbers land. */
export function lessonsOfLandings(findings: readonly Findings[]): { renamed: Precedent[]; renumbered: string[] } {
  const landings = findings.flatMap(landingOf);
  const titles = [...Map.groupBy(landings, ({ sourceTitle }) => sourceTitle)]
    .filter(([, rows]) => rows.length >= LEAST_ROWS)
    .sort(([a], [b]) => byText(a, b));
  return {
    renamed: titles.flatMap(([, rows]) => renamedSeriesOf(rows)),
    renumbered: titles.filter(([, rows]) => missesTooOften(rows, landings)).map(([title]) => title),
  };
}

const missesIn = (rows: readonly Landing[]) => rows.filter(({ hasLanded }) => !hasLanded).length;

/** A title that misses far more often than the source's others is numbered otherwise, so its hits are chance too. */
function missesTooOften(rows: readonly Landing[], all: readonly Landing[]): boolean {
  const others = all.length - rows.length;
  if (others < 4 * LEAST_ROWS) return false;
  const usual = Math.max(1 - LANDS, (missesIn(all) - missesIn(rows)) / others);
  return missesIn(rows) > rows.length * usual + OUTLIER * Math.sqrt(rows.length * usual * (1 - usual));
}

/** A title that only resembles a series' is that series if its rows land there more often than chance would have it. */
function renamedSeriesOf(rows: readonly Landing[]): Precedent[] {
  return [...Map.groupBy(rows, ({ work }) => work)].flatMap(([work, some]) => {
    const landed = some.filter(({ hasLanded }) => hasLanded);
    const odds = Math.max(...landed.map((each) => each.odds));
    const isShown = landed.length >= LEAST_ROWS && odds < SURE && odds + coincidenceOf(some, contentsOf(work)) >= SURE;
    return isShown ? [{ sourceTitle: some[0]!.sourceTitle, seriesId: work.id, rows: landed.length }] : [];
  });
}

/** The log odds that landings give. A series that is listed whole gives none: any series' numbers would land in it. */
function coincidenceOf(rows: readonly Landing[], contents: Contents): number {
  const oddsOf = (hasLanded: boolean, share: number) => {
    const chance = Math.min(LANDS, share);
    return Math.log(hasLanded ? LANDS / chance : (1 - LANDS) / (1 - chance));
  };
  /** The share of the numbers up to the highest that are taken. */
  const densityOf = (numbers: (number | undefined)[]) => {
    const taken = new Set(numbers.filter((number): number is number => number !== undefined && number > 0));
    return taken.size / Math.max(...taken) || 1;
  };
  const ofSeasons = densityOf(contents.episodes.map(({ season }) => season));
  let odds = 0;
  for (const [season, some] of Map.groupBy(rows, (row) => row.season)) {
    const listed = contents.inSeason(season);
    odds += oddsOf(listed.length > 0, ofSeasons);
    if (listed.length === 0) continue;
    const ofEpisodes = densityOf(listed.map(({ number }) => number));
    for (const { hasLanded } of some) odds += oddsOf(hasLanded, ofEpisodes);
  }
  return odds;
}
