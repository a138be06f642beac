import { type Fields, sourceTitleOf } from '../matching/index.ts';

const SEPARATOR = /:\s|\s[-–—|/]\s/g;

/** The part of a row's title that names its series, as the source writes it: `Show` of `Show: An Episode`. */
export function seriesTitleOf(fields: Fields): string | undefined {
  const { title } = fields;
  if (title === undefined) return undefined;
  const sourceTitle = sourceTitleOf(fields);
  const starts = title.matchAll(SEPARATOR).map(({ index }) => title.slice(0, index));
  return starts.find((start) => sourceTitleOf({ title: start }) === sourceTitle) ?? title;
}
