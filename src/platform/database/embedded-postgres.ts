import type { ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chown, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { log } from '../log.ts';
import { poll } from '../poll.ts';
import { type PostgresPrograms, postgresPrograms } from './postgres-programs.ts';

const HOST = '127.0.0.1';
const USER = 'goldkey';
const RESTART_PAUSE_MS = 250;
/** How long an earlier server may take to let go of the folder. */
const HANDOVER_MS = 60_000;
const KEPT_OUTPUT_CHARS = 2000;

const SERVER_SETTINGS = {
  listen_addresses: HOST,
  unix_socket_directories: '',
  max_connections: 200,
  shared_buffers: '512MB',
  maintenance_work_mem: '256MB',
  max_wal_size: '4GB',
  // With no replicas to feed, a table that is filled by the transaction that made it skips the log and is synced.
  wal_level: 'minimal',
  max_wal_senders: 0,
  // Containers give /dev/shm only 64 MB, which parallel queries outgrow.
  dynamic_shared_memory_type: process.platform === 'linux' ? 'sysv' : 'posix',
  log_min_error_statement: 'panic',
};

const folderIn = (dataDir: string) => join(dataDir, 'postgres');
const readIn = (dataDir: string, name: string) => readFile(join(folderIn(dataDir), name), 'utf8').catch(() => '');

export const hasEmbeddedDatabase = (dataDir: string) => existsSync(join(folderIn(dataDir), 'cluster'));

/** The address of the data folder's server, if it answers. */
export async function runningServerUrl(dataDir: string): Promise<string | undefined> {
  const url = `postgres://${USER}:${await readIn(dataDir, 'password')}@${HOST}:${await readIn(dataDir, 'port')}/postgres`;
  if (!hasEmbeddedDatabase(dataDir) || !URL.parse(url)?.port) return undefined;
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 2000 }).on('error', () => {});
  try {
    await client.connect();
    return url;
  } catch {
    return undefined;
  } finally {
    await client.end();
  }
}

/** Starts the data folder's own PostgreSQL and keeps it running. The caller holds the folder's lock. */
export async function startEmbeddedPostgres(dataDir: string): Promise<{ url: string } & AsyncDisposable> {
  const folder = folderIn(dataDir);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await using cleanup = new AsyncDisposableStack();
  const programs = cleanup.use(await postgresPrograms(folder));
  if (!hasEmbeddedDatabase(dataDir)) await createCluster(folder, programs);
  await stopOrphan(dataDir);

  // The port is kept from start to start where it can be, since BI tools are given it.
  const port = await freePort(Number(await readIn(dataDir, 'port'))).catch(() => freePort(0));
  await writeFile(join(folder, 'port'), String(port));
  const settings = Object.entries({ ...SERVER_SETTINGS, port }).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  const server = cleanup.use(
    new Supervisor(() => programs.start('postgres', ['-D', `${programs.folder}/cluster`, ...settings])),
  );

  const giveUpAt = Date.now() + HANDOVER_MS;
  const url = await poll(async () => {
    const { failure } = server;
    const isFolderBusy = /lock file|shared memory block/.test(failure ?? '') && Date.now() < giveUpAt;
    if (failure !== undefined && !isFolderBusy) throw new Error(`The embedded PostgreSQL did not start:\n${failure}`);
    return runningServerUrl(dataDir);
  });
  const resources = cleanup.move();
  return { url, [Symbol.asyncDispose]: () => resources.disposeAsync() };
}

/** Builds the cluster under another name, so that a first start that is cut short leaves nothing half made. */
async function createCluster(folder: string, programs: PostgresPrograms): Promise<void> {
  const [passwordFile, unfinished] = [join(folder, 'password'), join(folder, 'unfinished')];
  await rm(unfinished, { recursive: true, force: true, maxRetries: 5 });
  await writeFile(passwordFile, randomBytes(24).toString('hex'), { mode: 0o600, flush: true });
  if (programs.owner) await chown(passwordFile, programs.owner.uid, programs.owner.gid);
  const { code, output } = await ending(
    programs.start('initdb', [
      `--pgdata=${programs.folder}/unfinished`,
      `--pwfile=${programs.folder}/password`,
      `--username=${USER}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--locale=C',
      '--locale-provider=builtin',
      '--builtin-locale=C.UTF-8',
    ]),
  );
  if (code !== 0) throw new Error(`The embedded PostgreSQL could not be set up:\n${output}`);
  await rename(unfinished, join(folder, 'cluster'));
}

/** A server whose watchdog was killed along with Goldkey is still running. */
async function stopOrphan(dataDir: string): Promise<void> {
  if (!(await runningServerUrl(dataDir))) return;
  const pid = Number.parseInt(await readIn(dataDir, 'cluster/postmaster.pid'));
  if (pid > 0) process.kill(pid, 'SIGINT');
  await poll(async () => !(await runningServerUrl(dataDir)));
}

async function freePort(wanted: number): Promise<number> {
  await using probe = createServer().listen(wanted, HOST);
  await once(probe, 'listening');
  return (probe.address() as AddressInfo).port;
}

async function ending(child: ChildProcess): Promise<{ code: number | null; output: string }> {
  let output = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-KEPT_OUTPUT_CHARS)));
  const [code] = (await once(child, 'close')) as [number | null];
  return { code, output };
}

/** Starts a program again whenever it ends, until disposed of. */
class Supervisor implements AsyncDisposable {
  /** The last words of the latest run that ended. */
  failure: string | undefined;
  private child: ChildProcess | undefined;
  private isStopping = false;
  private readonly stopped: Promise<void>;

  constructor(start: () => ChildProcess) {
    this.stopped = this.keepRunning(start);
  }

  private async keepRunning(start: () => ChildProcess): Promise<void> {
    while (!this.isStopping) {
      this.child = start();
      this.failure = (await ending(this.child)).output;
      if (this.isStopping) return;
      log.warn({ reason: this.failure.trim().split('\n').at(-1) }, 'The embedded PostgreSQL ended; starting it again');
      await sleep(RESTART_PAUSE_MS);
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    this.isStopping = true;
    this.child?.stdin?.destroy();
    return this.stopped;
  }
}
