import type { Api } from '../support/service.ts';

const LISTS = [
  'batches',
  'feeds',
  'decisions',
  'aliases',
  'keys',
  'master/imports',
  'analytics?by=feed,day,market&limit=1000',
];

/** What a warehouse says about everything that users put into it. A better matcher changes none of it. */
export async function storedAnswers(api: Api): Promise<Record<string, unknown>> {
  const answers: Record<string, unknown> = {};
  for (const list of LISTS) answers[list] = (await api.get(`/v1/${list}`)).items;
  for (const item of answers[LISTS.at(-1)!] as any[]) delete item.unresolved;
  for (const path of ['settings', 'master/export', 'batches/1/file', 'reports/by-feed/runs/1/file']) {
    answers[path] = await api.get(`/v1/${path}`);
  }
  return answers;
}
