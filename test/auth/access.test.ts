import { ADMIN_KEY, Api, useService } from '../support/service.ts';

const service = useService({ GOLDKEY_LOG_LEVEL: 'debug' });
const ROLES = ['admin', 'loader', 'reviewer', 'analyst'];

async function allRoutes() {
  const { paths } = await new Api(service.url, undefined).get('/openapi.json');
  return Object.entries<any>(paths).flatMap(([path, operations]) =>
    Object.entries<any>(operations).map(([method, { 'x-roles': roles }]) => ({
      method: method.toUpperCase(),
      path,
      roles,
    })),
  );
}

test('every route admits the roles that it states, and nobody else', async () => {
  const callers = new Map<string, Api>([['no key', new Api(service.url, undefined)]]);
  for (const role of ROLES) callers.set(role, await service.as(role));
  const routes = await allRoutes();
  expect(routes.length).toBeGreaterThan(5);

  const surprises: string[] = [];
  for (const { method, path, roles } of routes) {
    for (const [role, caller] of callers) {
      const { status, body } = await caller.request(method, path.replaceAll(/\{\w+\}/g, '987654'));
      const isTurnedAway = (status === 401 && body.code === 'unauthenticated') || status === 403;
      const isAdmitted = roles === 'public' || roles.includes(role);
      const isRight = isAdmitted
        ? status < 500 && (roles === 'public' || !isTurnedAway)
        : status === (caller.key ? 403 : 401);
      if (!isRight) surprises.push(`${method} ${path} as ${role}: ${status}`);
    }
  }
  expect(surprises).toEqual([]);
});

test('no route under /v1 is public, and an analyst can change nothing', async () => {
  const routes = await allRoutes();
  expect(routes.filter(({ path, roles }) => path.startsWith('/v1') && roles === 'public')).toEqual([]);
  expect(routes.filter(({ method, roles }) => method !== 'GET' && roles.includes('analyst'))).toEqual([]);
});

test('admin actions are in the audit log, refused ones too', async () => {
  const { id } = await service.post('/v1/keys', { name: 'nightly', role: 'loader' });
  await service.ok('DELETE', `/v1/keys/${id}`);
  await service.request('DELETE', '/v1/keys/987654');
  expect((await service.get('/v1/audit?limit=3')).items).toMatchObject([
    { action: 'DELETE /v1/keys/:id', outcome: 'not-found' },
    { action: 'DELETE /v1/keys/:id', outcome: 'done', actor: 'admin', details: { params: { id: String(id) } } },
    { action: 'POST /v1/keys', outcome: 'done', details: { body: { name: 'nightly' } } },
  ]);
});

test('answers carry security headers and a request id that the log has too', async () => {
  const { headers } = await service.request('POST', '/v1/keys', {});
  expect(headers.get('content-security-policy')).toContain("script-src 'self'");
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  await service.idle();
  expect(service.process.stderr).toContain(headers.get('x-request-id'));
});

test('the log is JSON, and no secret reaches it or the audit log', async () => {
  const { key } = await service.as('analyst');
  await new Api(service.url, key).request('GET', `/v1/nowhere?key=${key}`);
  const written =
    service.process.stdout + service.process.stderr + JSON.stringify(await service.sql('table audit_entry'));
  for (const secret of [key!, ADMIN_KEY, new URL(service.env.DATABASE_URL!).password])
    expect(written).not.toContain(secret);
  for (const line of service.process.stderr.trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('msg');
});

test('guessing keys is cut off, while a key in use goes on working', async () => {
  const unused = await service.as('analyst');
  const guesses = Array.from({ length: 30 }, (_, guess) =>
    new Api(service.url, `gk_${guess}`).request('GET', '/v1/me'),
  );
  const statuses = (await Promise.all(guesses)).map(({ status }) => status);
  expect(statuses.filter((status) => status === 401)).toHaveLength(20);

  const refusal = await unused.request('GET', '/v1/me');
  expect(refusal.body).toMatchObject({ status: 429, code: 'too-many-attempts' });
  expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(await service.get('/v1/me')).toMatchObject({ role: 'admin' });
});

test('the OpenAPI document describes every answer', async () => {
  const { paths } = await service.get('/openapi.json');
  const isDescribed = ({ responses }: any) => responses[204] ?? (responses[200] ?? responses[201])?.content;
  const silent = Object.entries<any>(paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, operation]) => (isDescribed(operation) ? [] : `${method} ${path}`)),
  );
  expect(silent).toEqual([]);
});
