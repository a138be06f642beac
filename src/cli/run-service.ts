import { Config } from '../platform/config.ts';
import { openDatabase } from '../platform/database/open-database.ts';
import { log } from '../platform/log.ts';
import type { Duties, Service } from '../service.ts';

type OnReady = (service: Service, stop: () => void) => Promise<void>;

/** Runs the service until Ctrl-C or SIGTERM. */
export async function runService(duties: Duties, config = new Config(), onReady?: OnReady): Promise<void> {
  log.level = config.logLevel;
  const stop = Promise.withResolvers<void>();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.resolve());
  {
    // The database starts while the application's code loads.
    const loading = import('../service.ts');
    await using opened = await openDatabase(config, duties.http === 'api' ? 'own' : 'visit');
    await using service = await (await loading).startService(config, opened.database, duties);
    if (onReady) await onReady(service, stop.resolve);
    else announce(service, duties);
    await stop.promise;
    log.info('Stopping');
  }
  // A request or job that outlasted its grace must not keep the process alive.
  process.exit();
}

function announce({ url, firstKey }: Service, { http }: Duties): void {
  if (firstKey) console.log(`Your admin key, shown only this once: ${firstKey}`);
  if (http === 'api') console.log(`Goldkey is ready at ${url} (API reference: ${url}/docs)`);
  else console.log(`The Goldkey worker is ready${url ? ` and answers health checks at ${url}` : ''}`);
}
