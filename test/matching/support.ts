import type { Fields, Match, Matcher, MasterRecord, Source } from '../../src/matching/index.ts';

export const film = (id: string, title: string, year?: number, more = {}): MasterRecord => ({
  id,
  kind: 'movie',
  title,
  year,
  ...more,
});

export const series = (id: string, title: string, year?: number, more = {}): MasterRecord => ({
  id,
  kind: 'series',
  title,
  year,
  ...more,
});

/** One season's episodes, with ids like `id2x3`. An empty name leaves a gap. */
export const episodes = (id: string, title: string, season: number, names: string[], more = {}): MasterRecord[] =>
  names.flatMap((episodeTitle, i) => {
    const numbering = { season: String(season), episodeNumber: String(i + 1) };
    return episodeTitle
      ? { id: `${id}${season}x${i + 1}`, kind: 'episode', title, seriesId: id, episodeTitle, ...numbering, ...more }
      : [];
  });

/** Fields from `title | season | episode | year`. */
export function fieldsOf(row: string | Fields): Fields {
  if (typeof row !== 'string') return row;
  const [title, season, episode, year] = row.split(/\s*\|\s*/);
  return { title, season, episode, year };
}

export const matchOne = (matcher: Matcher, row: string | Fields, source?: Source, rejected?: string[]): Match =>
  matcher.match([{ id: 'row', fields: fieldsOf(row), rejected }], source).matches[0]!;

export const bestOf = ({ candidates }: Match) => candidates[0] ?? { masterId: undefined, loc: 0, reasons: [] };

export const referencesOf = (rows: (string | Fields)[]) =>
  rows.map((row, i) => ({ id: String(i), fields: fieldsOf(row) }));
