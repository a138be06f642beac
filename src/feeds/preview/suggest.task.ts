import { defineTask } from '../../platform/threads/task.ts';
import { suggestDefinition } from './suggest.ts';

export default defineTask(import.meta.url, (input: Parameters<typeof suggestDefinition>) =>
  suggestDefinition(...input),
);
