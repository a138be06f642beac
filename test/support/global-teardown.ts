import { once } from 'node:events';
import { rmSync } from 'node:fs';

export default async function tearDown() {
  const server = (globalThis as any).postgresServer;
  server?.stdin.end();
  if (server) await once(server, 'exit');
  rmSync(process.env.TEST_FOLDER!, { recursive: true, force: true });
}
