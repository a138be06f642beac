import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** One real PostgreSQL for the whole run, unless TEST_DATABASE_URL names one. Each service gets its own database. */
export default async function setUp() {
  process.env.TEST_FOLDER = mkdtempSync(join(tmpdir(), 'goldkey-test-'));
  if (process.env.TEST_DATABASE_URL) return;
  const server = spawn(process.execPath, ['test/support/postgres-server.ts'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const [url] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit').then(() => [''])]);
  if (!url) throw new Error('The PostgreSQL for the tests did not start.');
  process.env.TEST_DATABASE_URL = String(url).trim();
  (globalThis as any).postgresServer = server;
}
