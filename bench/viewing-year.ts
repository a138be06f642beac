// An invented catalogue, and viewing of it with a long tail.
import { hashKey, naturalKey } from '../src/keys/natural-key.ts';

const MARKETS = ['US', 'GB', 'DE', 'FR', 'BR', 'JP'];
const DEVICES = ['tv', 'phone', 'web', 'tablet'];
const SYLLABLES = 'bar cel dun fen gal hob jin kor lum mar nep ost pil quin ros tav ulm ven wick zor'.split(' ');
const EPISODES = 50;
const DAY_MS = 86_400_000;
const NEW_YEAR = Date.UTC(2025, 0);

export const VIEWING_FEED = {
  authority: 'VIEWING',
  product: { title: 'title', season: 'season', episode: 'episode' },
  time: { column: 'at', grain: 'event' },
  measures: { views: { column: 'views' }, minutes: { column: 'minutes' } },
  attributes: { market: { column: 'market' }, device: { column: 'device', core: false } },
  overlap: 'append',
};

function wordFor(number: number): string {
  const word = Array.from(number.toString(20).padStart(3, '0'), (digit) => SYLLABLES[parseInt(digit, 20)]).join('');
  return word[0]!.toUpperCase() + word.slice(1);
}

/** A product's title, season and episode number. */
export function nameOf(product: number): [string, string, string] {
  const [series, episode] = [Math.floor(product / EPISODES), product % EPISODES];
  const title = `${wordFor(series)} ${wordFor((series * 7919) % 8000)}`;
  return [title, String(1 + Math.floor(episode / 10)), String(1 + (episode % 10))];
}

/** The key of a product's source row. */
export function keyOf(product: number): string {
  const [title, season, episode] = nameOf(product);
  return String(hashKey(naturalKey(VIEWING_FEED.authority, { title, season, episode })));
}

export const masterIdOf = (product: number) => `E${product}`;

/** The last tenth of the products is left out, so that some viewing stays unresolved. */
export function catalogue(products: number): string {
  const rows = Array.from({ length: Math.floor(products * 0.9) }, (_, product) =>
    [masterIdOf(product), 'episode', `S${Math.floor(product / EPISODES)}`, ...nameOf(product)].join(),
  );
  return ['id,kind,series_id,title,season,episode_number', ...rows].join('\n');
}

/** Makes files of events, each spread over some days that are counted from the start of 2025. */
export function viewingFiles(products: number, seed: number) {
  const names = Array.from({ length: products }, (_, product) => nameOf(product).join());
  const random = () => (seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) / 2 ** 32;
  const below = (count: number) => Math.floor(random() * count);
  return (rows: number, firstDay: number, days: number): Buffer => {
    const lines = ['at,title,season,episode,market,device,views,minutes'];
    for (let row = 0; row < rows; row++) {
      const at = new Date(NEW_YEAR + (firstDay + (days * row) / rows) * DAY_MS).toISOString();
      const name = names[Math.floor(products * random() ** 3)];
      lines.push(`${at},${name},${MARKETS[below(6)]},${DEVICES[below(4)]},${1 + below(20)},${below(90_000) / 100}`);
    }
    return Buffer.from(lines.join('\n'));
  };
}
