import { matchInTurns, profileInTurns } from '../../src/cleanup/matcher/match-in-turns.ts';
import { Matcher } from '../../src/matching/index.ts';
import { log } from '../../src/platform/log.ts';

test('a row that the matcher fails on gets no candidates, and the others are matched', async () => {
  log.level = 'silent';
  const matcher = new Matcher([{ id: 'M1', kind: 'movie', title: 'Paper Comets' }]);
  const sound = { id: 'sound', fields: { title: 'Paper Comets' } };
  const broken = { id: 'broken', fields: null as any };
  const { profile } = matcher.match([sound]);
  const matches = await matchInTurns(matcher, [broken, sound], { profile });
  expect(matches.map(({ id, candidates }) => [id, candidates[0]?.masterId])).toEqual([
    ['broken', undefined],
    ['sound', 'M1'],
  ]);
});

test('a profile that is estimated in turns is the same, and lets other work go on meanwhile', async () => {
  const titleOf = (number: number) => `Paper Comets ${number}`;
  const matcher = new Matcher(Array.from({ length: 200 }, (_, at) => ({ id: `M${at}`, title: titleOf(at) })));
  const references = Array.from({ length: 300 }, (_, at) => ({ id: String(at), fields: { title: titleOf(at) } }));
  let hadTurn = false;
  setImmediate(() => (hadTurn = true));
  expect(await profileInTurns(matcher, references, {})).toEqual(matcher.match(references).profile);
  expect(hadTurn).toBe(true);
});
