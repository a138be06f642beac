import type { Reference } from '../../matching/index.ts';
import { defineTask } from '../../platform/threads/task.ts';
import { matchInTurns } from './match-in-turns.ts';
import { currentMatcher } from './resident-matcher.ts';
import { knowledgeOf, PROFILE_SAMPLE } from './source-knowledge.ts';
import { titleKeyOf } from './title-key.ts';

export default defineTask(
  import.meta.url,
  async ({ references, authority }: { references: Reference[]; authority?: string }, { database }) => {
    const { matcher } = await currentMatcher(database);
    const titleKeysIn = (code: string) => references.flatMap(({ fields }) => titleKeyOf(code, fields) ?? []);
    const source = authority === undefined ? {} : await knowledgeOf(database, authority, titleKeysIn(authority));
    const step = Math.ceil(references.length / PROFILE_SAMPLE);
    const sample = references.filter((_, position) => position % step === 0);
    source.profile ??= matcher.match(sample, source).profile;
    return matchInTurns(matcher, references, source);
  },
);
