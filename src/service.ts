import { setTimeout as sleep } from 'node:timers/promises';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule } from './app.module.ts';
import { issueFirstKey } from './auth/issue-key.ts';
import { serveConsole } from './console/serve-console.ts';
import { serveOpenApi } from './openapi.ts';
import type { Config } from './platform/config.ts';
import type { Database } from './platform/database/database.ts';
import { migrate } from './platform/database/migrate.ts';
import { startPulse } from './platform/database/pulse.ts';
import { refuseUnfinishedRestore } from './platform/database/schema-version.ts';
import { createHttpAdapter } from './platform/http/http-adapter.ts';
import { ProblemFilter } from './platform/http/problem.filter.ts';
import { StrictValidationPipe } from './platform/http/validation.ts';
import type { JobName } from './platform/jobs/job-names.ts';
import { Jobs } from './platform/jobs/jobs.ts';
import { Workers } from './platform/jobs/workers.ts';
import { log } from './platform/log.ts';
import { PlatformModule } from './platform/platform.module.ts';
import { openStorage } from './platform/storage/open-storage.ts';
import { Scratch } from './platform/storage/scratch.ts';
import { Threads } from './platform/threads/threads.ts';

/** How long requests and jobs get to finish at shutdown. What is cut off is rolled back and done again later. */
const GRACE_MS = 5000;

export interface Duties {
  /** What to answer over HTTP. */
  http: 'api' | 'health' | 'none';
  jobs: readonly JobName[];
}

export interface Service extends AsyncDisposable {
  /** Where it listens. */
  url: string | undefined;
  /** The admin key that a first start made. */
  firstKey: string | undefined;
}

/** Migrates the database, and starts the API and the workers on it. */
export async function startService(config: Config, database: Database, duties: Duties): Promise<Service> {
  await using cleanup = new AsyncDisposableStack();
  await refuseUnfinishedRestore(database);
  await migrate(database);
  cleanup.use(startPulse(database.url));
  const jobs = cleanup.adopt(await Jobs.connect(database, config.redisUrl), (opened) => withinGrace(opened.close()));
  const threads = new Threads({ databaseUrl: database.url, logLevel: config.logLevel });
  cleanup.defer(() => threads.close());
  const scratch = new Scratch(config);
  const storage = await openStorage(config, scratch);

  const platform = PlatformModule.of({ config, database, jobs, threads, scratch, storage });
  const app = await NestFactory.create<NestFastifyApplication>(
    { module: AppModule, imports: [platform] },
    await createHttpAdapter(duties.http === 'api' ? undefined : /^\/(health|metrics)/),
    { bodyParser: false, abortOnError: false, logger: nestLogger },
  );
  const workers = app.get(Workers);
  cleanup.defer(() => withinGrace(Promise.all([app.close(), workers.stop()])));
  app.useGlobalFilters(new ProblemFilter()).useGlobalPipes(new StrictValidationPipe());
  serveOpenApi(app);
  await serveConsole(app);
  await (duties.http === 'none' ? app.init() : app.listen(config.port, config.host));
  workers.start(duties.jobs);

  const url = duties.http === 'none' ? undefined : await app.getUrl();
  const firstKey = duties.http === 'api' && !config.adminKey ? await issueFirstKey(database) : undefined;
  const resources = cleanup.move();
  return { url, firstKey, [Symbol.asyncDispose]: () => resources.disposeAsync() };
}

async function withinGrace(closing: Promise<unknown>): Promise<void> {
  await Promise.race([closing, sleep(GRACE_MS, undefined, { ref: false })]);
}

const nestLogger = {
  log: (message: unknown) => log.debug(String(message)),
  warn: (message: unknown) => log.warn(String(message)),
  error: (message: unknown) => log.error(String(message)),
};
