import { Api, useService } from '../support/service.ts';

const service = useService();

test('a key works in its role, is stored hashed, and stops when revoked', async () => {
  const { id, key } = await service.post('/v1/keys', { name: 'dashboard', role: 'analyst' });
  const analyst = new Api(service.url, key);
  expect(await analyst.get('/v1/me')).toMatchObject({ name: 'dashboard', role: 'analyst', feeds: null });
  expect((await analyst.request('GET', '/v1/keys')).status).toBe(403);
  expect(JSON.stringify(await service.sql('select * from api_key'))).not.toContain(key);
  expect(Object.keys((await service.get('/v1/keys')).items[0])).not.toContain('hash');

  await service.ok('DELETE', `/v1/keys/${id}`);
  expect((await analyst.request('GET', '/v1/me')).status).toBe(401);
});

test('an expired key is refused', async () => {
  const expired = await service.as('reviewer', { expiresAt: '2020-01-01T00:00:00Z' });
  expect((await expired.request('GET', '/v1/me')).body).toMatchObject({ status: 401, code: 'unauthenticated' });
});

test.each([
  [{ name: 'x', role: 'owner' }, 'role must be one of'],
  [{ name: 'x', role: 'loader', feed: ['a'] }, 'feed is not a known field (did you mean feeds?)'],
  [{ name: 'x', role: 'analyst', feeds: ['a'] }, 'feeds is for a loader'],
  [{ name: 'x\0', role: 'analyst' }, 'cannot be used'],
  ['{"name": x}', 'cannot be read as JSON: Unexpected token'],
  [{ role: 'analyst' }, 'name is missing'],
  [[], 'must be a JSON object'],
])('a bad request is a problem document that names the cause: %j', async (body, cause) => {
  const answer = await service.request('POST', '/v1/keys', body);
  expect(answer.headers.get('content-type')).toContain('application/problem+json');
  expect(answer.body).toMatchObject({ status: 400, code: 'invalid', detail: expect.stringContaining(cause) });
});

test('lists are paged', async () => {
  for (const name of ['a', 'b', 'c']) await service.post('/v1/keys', { name, role: 'loader' });
  const { items: all } = await service.get('/v1/keys');
  const first = await service.get(`/v1/keys?limit=${all.length - 1}`);
  expect(await service.get(`/v1/keys?cursor=${first.next}`)).toEqual({ items: all.slice(-1), next: null });
});
