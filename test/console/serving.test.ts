import { Api, useService } from '../support/service.ts';

const service = useService();

test('the console is served with no key, from this host alone, and only its assets are kept', async () => {
  const visitor = new Api(service.url, undefined);
  const index = await visitor.request('GET', '/');
  expect(index.headers.get('cache-control')).toBe('no-cache');
  const addresses = [...index.text.matchAll(/(?:src|href)="(.*?)"/g)].map(([, address]) => address!);
  expect(addresses.some((address) => address.endsWith('.js'))).toBe(true);
  for (const address of addresses) {
    expect(address).toMatch(/^\.\//);
    const { status, headers } = await visitor.request('GET', address.slice(1));
    expect(status).toBe(200);
    expect(headers.get('cache-control')!.includes('immutable')).toBe(address.includes('assets/'));
  }
});

test('any other path is still the API’s', async () => {
  expect((await service.request('GET', '/review')).body).toMatchObject({ status: 404, code: 'not-found' });
});
