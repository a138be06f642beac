import type { MasterRecord } from './master-record.ts';
import type { Values } from './reference/fields.ts';

export type Kind = 'movie' | 'series' | 'episode' | 'event' | 'ad';

const SPELLINGS: Record<Kind, RegExp> = {
  movie: /^(?:tv|feature|short|documentary|animated)?(?:movie|film|feature|short|pelicula|spielfilm)s?$/,
  series:
    /^(?:tv|(?:tv|television|web)?(?:(?:mini|limited|docu)?s[eé]rie|serial|show|season|program|programme)s?|sitcom)$/,
  episode: /^(?:tv)?episodes?$/,
  event: /^(?:live|sports?)?(?:event|match|fixture)s?$/,
  ad: /^(?:tv)?(?:ad|advert|advertisement|commercial|spot)s?$/,
};

/** Users choose the words, so this memory of them is emptied when it is full. */
const known = new Map<string, Kind | undefined>();
const MAX_REMEMBERED = 1000;

function readKind(written: string): Kind | undefined {
  if (known.size >= MAX_REMEMBERED) known.clear();
  const key = written.toLowerCase().replace(/\(.*|[\s_-]/g, '');
  return (Object.keys(SPELLINGS) as Kind[]).find((kind) => SPELLINGS[kind].test(key));
}

const kindIn = (written: string | undefined) =>
  written === undefined ? undefined : known.getOrInsertComputed(written, readKind);

/** What a record is, however its catalogue spells that: `TV Show` and `tvMiniSeries` are series. */
export const kindOf = ({ kind, attributes }: MasterRecord): Kind | undefined =>
  kindIn(kind ?? attributes?.type ?? attributes?.Type);

/** The fields in which a row may say what it is. */
export const KIND_FIELDS = ['kind', 'type', 'contenttype', 'titletype', 'category'];

export function kindOfRow(values: Values): Kind | undefined {
  for (const field of KIND_FIELDS) {
    const kind = kindIn(values.get(field));
    if (kind) return kind;
  }
  return undefined;
}
