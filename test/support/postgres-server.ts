import { once } from 'node:events';
import { startEmbeddedPostgres } from '../../src/platform/database/embedded-postgres.ts';

// Runs the embedded PostgreSQL until standard input closes.
await using server = await startEmbeddedPostgres(process.env.TEST_FOLDER!);
console.log(server.url);
await once(process.stdin.resume(), 'end');
