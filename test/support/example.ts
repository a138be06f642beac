import { readFileSync } from 'node:fs';
import type { Api } from './service.ts';

export const EXAMPLE_FILES = { panel: 'panel.csv', 'set-top-boxes': 'set-top-boxes.tsv', streaming: 'streaming.jsonl' };

export const exampleFile = (name: string) =>
  readFileSync(new URL(`../../examples/demo/${name}`, import.meta.url), 'utf8');

/** The views in the demo's three files, summed here without any of Goldkey's readers. */
export const EXAMPLE_VIEWS = Object.values(EXAMPLE_FILES)
  .flatMap((file) => exampleFile(`data/${file}`).split('\n'))
  .reduce((views, line) => views + Number(/[,\t:](\d+)\}?$/.exec(line)?.[1] ?? 0), 0);

/** Loads the demo's catalogue and its three feeds. */
export async function loadExample(api: Api): Promise<void> {
  await api.post('/v1/master?filename=master.csv&wait=true', exampleFile('data/master.csv'));
  for (const [feed, file] of Object.entries(EXAMPLE_FILES)) {
    await api.put(`/v1/feeds/${feed}`, exampleFile(`${feed}.json`));
    await api.post(`/v1/feeds/${feed}/batches?filename=${file}&wait=true`, exampleFile(`data/${file}`));
  }
}
