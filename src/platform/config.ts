import { resolve } from 'node:path';
import { Problem } from './problem.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const SHORTEST_ADMIN_KEY = 8;

/** The settings of one process, read from its environment and checked at once. */
export class Config {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly adminKey: string | undefined;
  readonly databaseUrl: string | undefined;
  readonly redisUrl: string | undefined;
  readonly storageUrl: string | undefined;
  readonly rawRetentionDays: number | undefined;
  readonly inboxDir: string;
  readonly inboxQuietSeconds: number;
  readonly logLevel: string;
  readonly maxUploadBytes: number;

  constructor(env: NodeJS.ProcessEnv = process.env) {
    const setting = (name: string, expected: string, isValid: (value: string) => boolean) => {
      const value = env[name]?.trim() || undefined;
      if (value === undefined || isValid(value)) return value;
      // The value is not repeated, since it may be a secret.
      throw new Problem('invalid', 'bad-setting', `${name} must be ${expected}.`);
    };
    const wholeNumber = (name: string, least: number, most: number) => {
      const isInRange = (value: string) => /^\d+$/.test(value) && Number(value) >= least && Number(value) <= most;
      const value = setting(name, `a whole number from ${least} to ${most}`, isInRange);
      return value === undefined ? undefined : Number(value);
    };
    const address = (name: string, ...schemes: string[]) =>
      setting(name, `an address that starts with ${schemes[0]}://`, (value) =>
        schemes.some((scheme) => value.startsWith(`${scheme}://`)),
      );

    this.port = wholeNumber('PORT', 0, 65_535) ?? 3000;
    this.host = env.HOST || '127.0.0.1';
    this.dataDir = resolve(env.GOLDKEY_DATA_DIR || '.goldkey');
    this.adminKey = setting(
      'GOLDKEY_ADMIN_KEY',
      `at least ${SHORTEST_ADMIN_KEY} ASCII characters with no spaces`,
      (value) => value.length >= SHORTEST_ADMIN_KEY && /^[!-~]+$/.test(value),
    );
    this.databaseUrl = address('DATABASE_URL', 'postgres', 'postgresql');
    this.redisUrl = address('REDIS_URL', 'redis', 'rediss');
    this.storageUrl = address('GOLDKEY_STORAGE_URL', 's3');
    this.rawRetentionDays = wholeNumber('GOLDKEY_RAW_RETENTION_DAYS', 1, 36_500);
    this.inboxDir = resolve(env.GOLDKEY_INBOX_DIR || `${this.dataDir}/inbox`);
    this.inboxQuietSeconds = wholeNumber('GOLDKEY_INBOX_QUIET_SECONDS', 1, 86_400) ?? 10;
    this.logLevel =
      setting('GOLDKEY_LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, (value) => LOG_LEVELS.includes(value)) ?? 'info';
    this.maxUploadBytes = (wholeNumber('GOLDKEY_MAX_UPLOAD_MB', 1, 5_000_000) ?? 20_480) * 2 ** 20;
  }
}
