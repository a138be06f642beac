import { createWriteStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { parquetWriteFile } from 'hyparquet-writer';
import { workbook } from '../test/reading/files.ts';

const MARKETS = ['US', 'GB', 'DE', 'FR', 'BR', 'JP'];
const DEVICES = ['tv', 'phone', 'web', 'tablet'];
const START = Date.UTC(2026, 9, 1);
const SECONDS = 3 * 86_400;
const COLUMNS = ['viewed_at', 'title', 'season', 'episode', 'market', 'device', 'views', 'minutes'];

export const VIEWING_FEED = {
  authority: 'BENCH',
  product: { title: 'title', season: 'season', episode: 'episode' },
  time: { column: 'viewed_at', grain: 'event' },
  measures: { views: { column: 'views' }, minutes: { column: 'minutes' } },
  attributes: { market: { column: 'market' }, device: { column: 'device', core: false } },
};

export interface Shape {
  rows: number;
  products?: number;
  /** 1 makes all products equally popular; the higher it is, the longer their tail. */
  skew?: number;
  unsorted?: boolean;
  /** Columns that the feed does not map. */
  extraColumns?: number;
  seed?: number;
}

type Row = (string | number)[];

/** Three days of viewing events, with a long tail of products. */
export function* viewingRows(shape: Shape): Generator<Row> {
  let { seed = 7 } = shape;
  const { rows, products = 50_000, skew = 3, unsorted = false, extraColumns = 0 } = shape;
  const random = () => (seed = (Math.imul(seed, 1_103_515_245) + 12_345) >>> 0) / 2 ** 32;
  const below = (limit: number) => Math.floor(random() * limit);
  for (let row = 0; row < rows; row++) {
    const product = Math.floor(products * random() ** skew);
    const show = Math.floor(product / 50);
    const second = unsorted ? below(SECONDS) : Math.floor((row / rows) * SECONDS);
    const [views, minutes] = [1 + below(20), below(90_000) / 100];
    yield [
      `${new Date(START + second * 1000).toISOString().slice(0, 19)}Z`,
      show % 9 === 0 ? `Show, The ${show}` : `Friday Fright Night ${show}`,
      1 + Math.floor((product % 50) / 10),
      `${(product % 10) + 1} - Episode name ${product}`,
      MARKETS[below(MARKETS.length)]!,
      DEVICES[below(DEVICES.length)]!,
      views,
      minutes,
      ...Array.from({ length: extraColumns }, () => below(1e6)),
    ];
  }
}

const headerOf = ({ extraColumns = 0 }: Shape) => [
  ...COLUMNS,
  ...Array.from({ length: extraColumns }, (_, index) => `extra_${index}`),
];

function* inBlocks(lines: Iterable<string>): Generator<string> {
  let block = '';
  for (const line of lines) {
    block += `${line}\n`;
    if (block.length < 1e6) continue;
    yield block;
    block = '';
  }
  yield block;
}

function* csvLines(shape: Shape): Generator<string> {
  yield headerOf(shape).join();
  for (const row of viewingRows(shape)) {
    yield row
      .with(1, String(row[1]).includes(',') ? `"${row[1]}"` : row[1]!)
      .with(7, Number(row[7]).toFixed(2))
      .join();
  }
}

export const jsonLine = (row: Row): string =>
  JSON.stringify(Object.fromEntries(COLUMNS.map((name, at) => [name, row[at]])));

export const WRITERS = {
  csv: (path, shape) => pipeline(inBlocks(csvLines(shape)), createWriteStream(path)),
  gzip: (path, shape) => pipeline(inBlocks(csvLines(shape)), createGzip(), createWriteStream(path)),
  jsonl: (path, shape) => pipeline(inBlocks(viewingRows(shape).map(jsonLine)), createWriteStream(path)),
  xlsx: (path, shape) => writeFile(path, workbook({ Viewing: [COLUMNS, ...viewingRows(shape)] })),
  async parquet(path, shape) {
    const rows = [...viewingRows(shape)];
    const columnData = COLUMNS.map((name, at) => ({
      name,
      data: rows.map((row) => (at === 0 ? new Date(row[0]!) : row[at])),
    }));
    parquetWriteFile({ filename: path, columnData });
  },
} satisfies Record<string, (path: string, shape: Shape) => Promise<void>>;
