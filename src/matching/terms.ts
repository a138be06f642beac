import { codesOf, otherTitlesOf, type Work } from './catalogue/catalogue.ts';
import { episodeNamesOf } from './catalogue/contents.ts';
import { mayBeGoods } from './catalogue/goods-index.ts';
import type { MasterRecord } from './master-record.ts';
import type { Code } from './reference/codes.ts';
import { type Values, valuesOf } from './reference/fields.ts';
import { isGeneric } from './reference/numbering.ts';
import type { Readings } from './reference/readings.ts';
import { byText } from './text/fold.ts';
import { listingOf } from './text/listing.ts';
import { headsOf, literalOf, type Name, nameOf } from './text/name.ts';

/** See `Match.terms`. */
export function termsOfRecord(record: MasterRecord): string[] {
  const inBothForms = (name: Name) => [name, literalOf(name)];
  const titles = [record.title, ...otherTitlesOf(record)].map(nameOf).flatMap(inBothForms);
  const episodeNames = episodeNamesOf(record)
    .map(nameOf)
    .filter((name) => !isGeneric(name));
  const models = mayBeGoods(record)
    ? listingOf(valuesOf({ ...record.attributes, title: record.title })).modelNumbers
    : [];
  const keys = [...titles, ...episodeNames.flatMap(inBothForms)].map(({ key }) => key);
  return [...new Set([...keys, ...titles.flatMap(headsOf), ...models, ...codesOf(record)])];
}

/** The names that a row looks for, and those of the work that it found, whose namesakes and parts also matter. */
export function termsOfMatch(
  code: Code,
  { all, asEpisode }: Readings,
  found: Work | undefined,
  goods: Values | undefined,
): string[] {
  const terms = [code.text];
  for (const { title } of all) terms.push(title.key);
  for (const { episode } of asEpisode) terms.push(episode.name!.key);
  for (const { name } of found?.names ?? []) terms.push(name.key);
  if (goods) terms.push(...listingOf(goods).modelNumbers);
  return terms.filter((term, i) => term !== '' && terms.indexOf(term) === i).sort(byText);
}
