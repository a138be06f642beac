import type { MasterRecord } from '../../src/matching/index.ts';
import { english, foreign, personOf, titleOf } from './language.ts';
import type { Random } from './random.ts';

export interface Show {
  series: MasterRecord;
  seasons: MasterRecord[];
  episodes: MasterRecord[];
}

/** Episodes are named in everyday words, and works after people and places too. */
const EPISODE_VOCABULARY = 12_000;

function freshTitle(random: Random): string {
  const title = titleOf(random);
  return random.weighted([
    [89, title],
    [7, `${title}: ${titleOf(random)}`],
    [2, `${title} with ${personOf(random)}`],
    [1, `${title} ${random.between(2, 99)}`],
    [1, `${title} ${random.between(1950, 2025)}`],
  ]);
}

/** A sequel, a spin-off or a remake: the look-alikes that chance alone would not make. */
function relatedTitle(random: Random, title: string): string {
  const stem = title.split(':')[0]!;
  return random.weighted([
    [25, `${stem} ${random.pick(['2', '2', '3', 'II', 'III', 'Part 2'])}`],
    [10, `${stem} ${random.between(2, 4)}: ${titleOf(random)}`],
    [24, `${stem}: ${titleOf(random)}`],
    [10, `${stem} ${english.phrase(random)}`],
    [6, `${english.word(random)} of ${stem}`],
    [4, `${english.phrase(random)}: ${stem}`],
    [3, `${stem}s`],
    [4, stem],
  ]);
}

/** An unrelated work's title. Real titles follow fashions, so they come closer than words drawn by chance do. */
function lookAlikeTitle(random: Random, title: string): string {
  const words = title.split(' ');
  const [at, letter] = [random.between(0, words.length - 1), random.between(1, title.length - 1)];
  return random.weighted([
    [words.length > 1 ? 30 : 0, words.with(at, english.word(random)).join(' ')],
    [words.length > 1 ? 20 : 0, words.toSpliced(at, 1).join(' ')],
    [25, words.toSpliced(random.pick([0, words.length]), 0, english.word(random)).join(' ')],
    [words.length < 3 ? 15 : 0, title.slice(0, letter) + random.pick([...'aelnrst']) + title.slice(letter + 1)],
    [5, title.startsWith('The ') ? title.slice(4) : `The ${title}`],
  ]);
}

/** Films or programmes from the last `years` years, a share of them related to an earlier one. */
export function inventWorks(random: Random, count: number, kind: string, years: number): MasterRecord[] {
  const works: MasterRecord[] = [];
  // One in twenty among 180,000 titles, and fewer among fewer.
  const lookAlikeShare = Math.sqrt(count) / 8500;
  for (let i = 0; i < count; i++) {
    const relative = works.length > 0 && random.chance(count < 1000 ? 0.15 : 0.1) ? random.pick(works) : undefined;
    const likeness = works.length > 0 && random.chance(lookAlikeShare) ? random.pick(works) : undefined;
    const fresh = likeness
      ? { title: lookAlikeTitle(random, likeness.title), year: likeness.year! + random.between(-1, 1) }
      : { title: freshTitle(random), year: 2025 - random.between(0, years) };
    works.push({
      id: `${kind}${i}`,
      kind,
      title: relative ? relatedTitle(random, relative.title) : fresh.title,
      year: relative ? relative.year! + random.between(1, Math.ceil(years / 4)) : fresh.year,
      originalTitle: random.chance(0.2) ? foreign.phrase(random) : undefined,
    });
  }
  return works;
}

export function inventShows(random: Random, count: number): Show[] {
  return inventWorks(random, count, 'series', 40).map((series) => {
    const nameOf = episodeNamer(random);
    const show: Show = { series, seasons: [], episodes: [] };
    const [seasons, length] = [random.pick([1, 1, 2, 2, 3, 4, 6, 9]), random.pick([6, 8, 10, 13, 22])];
    for (let season = 1; season <= seasons; season++) {
      const shared = {
        title: series.title,
        seriesId: series.id,
        season: String(season),
        year: series.year! + season - 1,
      };
      show.seasons.push({ ...shared, id: `${series.id}s${season}`, kind: 'series' });
      let name = '';
      for (let number = 1; number <= length; number++) {
        const isFirst = season === 1 && number === 1;
        if (name.endsWith('Part 1')) name = name.replace(/1$/, '2');
        else if (show.episodes.length > 0 && random.chance(0.05))
          name = relatedTitle(random, random.pick(show.episodes).episodeTitle!);
        else name = isFirst && random.chance(0.4) ? 'Pilot' : nameOf(number);
        const id = `${series.id}s${season}e${number}`;
        show.episodes.push({ ...shared, id, kind: 'episode', episodeNumber: String(number), episodeTitle: name });
      }
    }
    return show;
  });
}

/** Some series name their episodes by a formula, and some only number them. */
function episodeNamer(random: Random): (number: number) => string {
  const formula = english.phrase(random);
  return random.weighted<(number: number) => string>([
    [78, () => titleOf(random, EPISODE_VOCABULARY) + (random.chance(0.03) ? ', Part 1' : '')],
    [10, () => `${formula} and the ${english.phrase(random)}`],
    [4, () => `${personOf(random)} / ${personOf(random)}`],
    [8, (number) => `Episode ${number}`],
  ]);
}
