import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GoldkeyProcess, scratchFolder } from '../support/processes.ts';
import { TestService } from '../support/service.ts';

/** An API process and two workers, on a PostgreSQL of their own that may be killed. */
export class Cluster {
  readonly api = new TestService();
  readonly workers: GoldkeyProcess[] = [];
  readonly dataDir = scratchFolder();
  /** Whether the data folder is a small file system of its own. Only root can make one. */
  canFillStorage = false;
  private readonly postgresFolder = scratchFolder();
  private readonly postgres = spawn(process.execPath, ['test/support/postgres-server.ts'], {
    env: { ...process.env, TEST_FOLDER: this.postgresFolder },
    stdio: ['pipe', 'pipe', 'ignore'],
  });

  async start(): Promise<void> {
    const url = String((await once(this.postgres.stdout, 'data'))[0]).trim();
    this.canFillStorage = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=1g', 'tmpfs', this.dataDir]).status === 0;
    await this.startApi({ DATABASE_URL: url, GOLDKEY_DATA_DIR: this.dataDir });
    await Promise.all([this.startWorker(0), this.startWorker(1)]);
  }

  startApi(env = {}) {
    return this.api.start(env, ['--role', 'api']);
  }

  startWorker(slot: number) {
    this.workers[slot] = new GoldkeyProcess(['worker'], this.api.env);
    return this.workers[slot].prints(/ready/);
  }

  get postgresPid(): number {
    return Number.parseInt(readFileSync(join(this.postgresFolder, 'postgres/cluster/postmaster.pid'), 'utf8'));
  }

  get processes(): GoldkeyProcess[] {
    return [this.api.process, ...this.workers];
  }

  async stop(): Promise<void> {
    await Promise.all(this.processes.map((process) => process.stop('SIGKILL')));
    this.postgres.stdin.end();
    await once(this.postgres, 'exit');
    if (this.canFillStorage) spawnSync('umount', [this.dataDir]);
  }
}
