import { quoted } from '../../reading/problems.ts';
import type { FeedDefinition } from '../definition.ts';
import { type ColumnProfile, words } from './column-profile.ts';

const WORK = '(?:series|show|program|programme|content|movie|film|product|item|asset|video)';

/** The names of each field's column, from the likeliest. */
const NAMES = {
  title: [
    new RegExp(`^(?:series|show|program|programme)(?:_(?:title|name))?$`),
    new RegExp(`^(?:${WORK}_)?(?:title|name)$`),
    new RegExp(`^${WORK}$`),
    /^(?:titel|titre|titulo|description)$/,
  ],
  season: [/^(?:season|saison|staffel)(?:_(?:title|name|number|num|no))?$/],
  episode: [/^episode(?:_(?:title|name))?$/],
  episodeNumber: [/^(?:episode|ep)_(?:number|num|no|nr)(?:_in_season)?$/, /^number_in_season$/],
  year: [/^(?:(?:release|production)_)?year$/],
  code: [new RegExp(`^(?:(?:${WORK}|episode|tms|eidr|imdb)_(?:id|code)|code|eidr|sku|ean|upc|gtin)$`)],
};

const HINTS = {
  runtime: words('runtime run_time'),
  air_date: /^(?:(?:original|first)_air|release|premiere)_date$/,
  brand: /^brand$/,
};
const LEAST_EPISODES = 20;

export function suggestProduct(
  columns: ColumnProfile[],
  fileStem: string,
  notes: string[],
): Pick<FeedDefinition, 'product' | 'hints'> {
  const usable = columns.filter(({ kind }) => kind !== 'empty');
  const find = (patterns: RegExp[]) =>
    patterns.flatMap((pattern) => usable.filter(({ slug }) => pattern.test(slug)))[0];
  const [title, season, episodeNumber] = [find(NAMES.title), find(NAMES.season), find(NAMES.episodeNumber)];
  const isSeriesColumn = title !== undefined && NAMES.title[0]!.test(title.slug);
  const episode = find(NAMES.episode) ?? (isSeriesColumn ? find([/^title$/]) : undefined);
  const fields = { title, season, episode: episode ?? episodeNumber, year: find(NAMES.year), code: find(NAMES.code) };
  if (!title && !fields.code) {
    notes.push('No column seems to name a product. If one does, add it under product.');
    return {};
  }
  const product: FeedDefinition['product'] = {};
  for (const [field, column] of Object.entries(fields)) if (column) product[field] = column.name;
  const hints: Record<string, string> = {};
  for (const [hint, pattern] of Object.entries(HINTS)) {
    const column = find([pattern]);
    if (column) hints[hint] = column.name;
  }
  // In a list of one series' episodes the seasons repeat and the titles do not.
  const listsEpisodes =
    title &&
    season &&
    episodeNumber &&
    !episode &&
    !isSeriesColumn &&
    title.rows >= LEAST_EPISODES &&
    title.distinct > 0.9 * title.rows;
  if (listsEpisodes) {
    Object.assign(product, { title: { constant: fileStem }, episode: title.name });
    notes.push(
      `${quoted(title.name)} seems to name the episodes of one series. Put its name in product.title.constant.`,
    );
  }
  if (episodeNumber && product.episode !== episodeNumber.name) hints.episode_number = episodeNumber.name;
  return { product, ...(Object.keys(hints).length > 0 && { hints }) };
}
