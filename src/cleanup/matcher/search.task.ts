import type { SearchOptions } from '../../matching/index.ts';
import { defineTask } from '../../platform/threads/task.ts';
import { currentMatcher } from './resident-matcher.ts';

export default defineTask(
  import.meta.url,
  async ({ query, options }: { query: string; options: SearchOptions }, { database }) =>
    (await currentMatcher(database)).matcher.search(query, options),
);
