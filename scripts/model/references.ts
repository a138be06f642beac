import type { Fields, MasterRecord } from '../../src/matching/index.ts';
import { english, foreign, personOf, titleOf } from './language.ts';
import type { Random } from './random.ts';

function misspell(random: Random, text: string): string {
  const at = random.between(1, Math.max(1, text.length - 2));
  const [before, letter, after] = [text.slice(0, at), text.slice(at, at + 1), text.slice(at + 1)];
  return random.pick([
    before + after,
    before + random.pick([...'aeinrst']) + after,
    before + after.slice(0, 1) + letter + after.slice(1),
  ]);
}

const respell = (text: string) =>
  text.replace(/ou|ight|c(?=[aou])|y/, (old) => ({ ou: 'u', ight: 'ite', c: 'k' })[old] ?? 'i');

const initialsOf = (phrase: string) => phrase.match(/\b[A-Z]/g)?.join('') ?? phrase;

/** Another way to write a name, of the kinds that sources use. Many leave a name that has no such part as it is. */
function vary(random: Random, name: string): string {
  const words = name.split(' ');
  const [head = name, tail] = name.split(/: | with /);
  const at = random.between(0, words.length - 1);
  return random.weighted([
    [10, misspell(random, name)],
    [1, `${name}s`],
    [6, respell(name)],
    [8, name.startsWith('The ') ? name.slice(4) : `The ${name}`],
    [4, name.length > 18 ? `${name.slice(0, random.between(15, name.length - 2))}${random.pick(['...', ''])}` : name],
    [tail ? 8 : 0, `${head}: ${initialsOf(tail ?? '')}`],
    [words.length > 2 ? 1 : 0, initialsOf(name)],
    [tail ? 200 : 0, head],
    [tail ? 35 : 0, tail ?? name],
    [tail ? 4 : 0, `${head}: ${titleOf(random)}`],
    [4, `${name}: ${titleOf(random)}`],
    [2, `${name} with ${personOf(random)}`],
    [3, `${english.phrase(random)}: ${name}`],
    [5, random.pick([`${name} ${english.word(random)}`, `${english.word(random)} ${name}`])],
    [words.length > 2 ? 8 : 0, words.toSpliced(at, 1).join(' ')],
    [words.length > 2 ? 10 : 0, words.with(at, english.word(random)).join(' ')],
    [4, name.replace(/^(?:The )?(.+) (?:of|in|for) (?:the )?(.+)$/, '$2 $1')],
    [1, `${name} ${random.pick(['1', '2024'])}`],
  ]);
}

/** Changes that leave a name the same once it is normalised. */
const restyle = (random: Random, name: string) =>
  random.weighted([
    [88, name],
    [4, name.toUpperCase()],
    [4, name.replace(/^The (.+)/, '$1, The').replace(' and ', ' & ')],
    [3, name.replace(': ', random.pick([' - ', ' ']))],
    [0.3, name.replace(' ', '')],
    [1, `${name} [HD]`],
  ]);

function titleFor(random: Random, { title, originalTitle }: MasterRecord, variedShare: number): string {
  if (originalTitle && random.chance(0.4)) {
    return random.weighted([
      [40, originalTitle],
      [50, `${title} (${originalTitle})`],
      [10, `${titleOf(random)} (${originalTitle})`],
    ]);
  }
  // A translation keeps the names of people and places.
  if (random.chance(variedShare / 20))
    return title.replace(/\b[a-z]+(?: the)?\b| \w+$/g, (word) =>
      word.startsWith(' ') ? ` de ${foreign.word(random)}` : 'la',
    );
  if (random.chance(0.07)) return `${title} (${foreign.phrase(random)})`;
  return restyle(random, random.chance(variedShare) ? vary(random, title) : title);
}

function yearFor(random: Random, year: number): string {
  const gap = random.weighted([
    [900, 0],
    [85, 1],
    [6, 2],
    [1.5, 3],
    [1.5, random.between(4, 12)],
  ]);
  return String(year + random.pick([gap, -gap]));
}

export function workReference(random: Random, work: MasterRecord, datedShare: number): Fields {
  if (work.kind === 'series' && random.chance(0.04)) return { title: `${work.title}: ${titleOf(random)}` };
  const title = titleFor(random, work, 0.1);
  if (!random.chance(datedShare)) return { title };
  const year = yearFor(random, work.year!);
  return random.pick([{ title, year }, { title: `${title} (${year})` }]);
}

export function seasonReference(random: Random, { season, ...record }: MasterRecord): Fields {
  const title = titleFor(random, record, 0.04);
  return random.weighted([
    [6, { title: `${title}: Season ${season}` }],
    [3, { title, season }],
    [0.2, { title: `${title} ${season}` }],
    [0.1, { title: `${title} ${['I', 'II', 'III', 'IV'][Number(season) - 1] ?? season}` }],
  ]);
}

/** `isRenumbered` is for a series that the source counts otherwise than the master does. */
export function episodeReference(
  random: Random,
  record: MasterRecord,
  overallNumber: number,
  isRenumbered: boolean,
  translates: boolean,
): Fields {
  const title = restyle(
    random,
    random.weighted([
      [92, record.title],
      [7, vary(random, record.title)],
      [1, foreign.phrase(random)],
    ]),
  );
  const listed = record.episodeTitle!;
  const name = random.weighted([
    [82, restyle(random, listed)],
    [10, vary(random, listed)],
    [listed.includes(', Part') ? 80 : 0, listed.replace(/, Part (\d)/, random.pick([' ($1)', ' Pt. $1', '']))],
    [0.15, titleOf(random)],
    [translates ? 5 : 0.1, random.pick(['El ', 'Der ', 'É', 'La ', '']) + foreign.phrase(random)],
  ]);
  const shiftsSeason = isRenumbered && random.chance(0.3);
  const season = String(Number(record.season) + Number(shiftsSeason));
  const hasDrifted = isRenumbered && Number(record.episodeNumber) >= random.between(1, 10);
  const number = Math.max(1, Number(record.episodeNumber) + (hasDrifted ? random.pick([-1, 1, 2]) : 0));
  const year = random.chance(0.3) ? yearFor(random, record.year!) : undefined;
  return random.weighted([
    [30, { title, season, episode: `${number} - ${name}`, year }],
    [20, { title, season, episode: name, year }],
    [15, { title, season, episode: String(number), year }],
    [10, { title, episode: name }],
    [5, { title: `${title} S${season}E${number}` }],
    [5, { title: `${title}: ${name}` }],
    [0.7, { title: `${title} ${name}` }],
    [1, { title, episode: String(overallNumber) }],
    [0.3, { title: `${title} - ${overallNumber}` }],
    [0.5, { title: `${name} - ${title}` }],
    [3, { title, season, episode: String(100 * Number(season) + number) }],
    [2, { title, season: String(record.year), episode: String(number) }],
    [2, { title, season: String(record.year), episode: `${number} - ${name}` }],
    [4, { title: name }],
  ]);
}
