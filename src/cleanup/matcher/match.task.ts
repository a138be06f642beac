import type { Reference, Source } from '../../matching/index.ts';
import type { Database } from '../../platform/database/database.ts';
import { defineTask } from '../../platform/threads/task.ts';
import { matchInTurns, profileInTurns } from './match-in-turns.ts';
import { currentMatcher } from './resident-matcher.ts';
import { knowledgeOf, PROFILE_SAMPLE, storedProfiles } from './source-knowledge.ts';
import { titleKeyOf } from './title-key.ts';

export default defineTask(
  import.meta.url,
  async ({ references, authority }: { references: Reference[]; authority?: string }, { database }) => {
    const { matcher } = await currentMatcher(database);
    const source = authority === undefined ? {} : await sourceOf(database, authority, references);
    const step = Math.ceil(references.length / PROFILE_SAMPLE);
    const sample = references.filter((_, position) => position % step === 0);
    const profile = source.profile ?? (await profileInTurns(matcher, sample, source));
    return matchInTurns(matcher, references, { ...source, profile });
  },
);

async function sourceOf(database: Database, authority: string, references: Reference[]): Promise<Source> {
  const titleKeys = references.flatMap(({ fields }) => titleKeyOf(authority, fields) ?? []);
  const profile = (await storedProfiles(database, [authority])).get(authority);
  return { ...(await knowledgeOf(database, authority, titleKeys)), profile };
}
