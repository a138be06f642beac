import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { poll } from '../../src/platform/poll.ts';
import { type Env, GoldkeyProcess, runCli, scratchFolder } from './processes.ts';

export const ADMIN_KEY = 'admin-key-for-tests';

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  body: any;
}

/** Calls the API with one key. A string or bytes is sent as it is, and anything else as JSON. */
export class Api {
  url: string;
  readonly key: string | undefined;

  constructor(url: string, key: string | undefined) {
    this.url = url;
    this.key = key;
  }

  async request(method: string, path: string, content?: unknown): Promise<Answer> {
    const isRaw = typeof content === 'string' || content instanceof FormData || ArrayBuffer.isView(content);
    const response = await fetch(this.url + path, {
      method,
      headers: this.key ? { authorization: `Bearer ${this.key}` } : {},
      body: isRaw ? (content as any) : JSON.stringify(content),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, text, body: isJson && text ? JSON.parse(text) : text };
  }

  /** Gives the body, and throws unless the call succeeded. */
  async ok(method: string, path: string, content?: unknown): Promise<any> {
    const { status, text, body } = await this.request(method, path, content);
    if (status >= 300) throw new Error(`${method} ${path} answered ${status}: ${text}`);
    return body;
  }

  get = (path: string) => this.ok('GET', path);
  post = (path: string, content?: unknown) => this.ok('POST', path, content);
  put = (path: string, content?: unknown) => this.ok('PUT', path, content);
}

async function query(url: string, text: string, values?: unknown[]): Promise<any[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** An empty database on the test run's PostgreSQL. */
export async function createDatabase(): Promise<string> {
  const url = new URL(process.env.TEST_DATABASE_URL!);
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(url.href, `create database ${name} template template0 encoding 'UTF8'`);
  url.pathname = name;
  return url.href;
}

/** A real `goldkey serve`, called as its admin. */
export class TestService extends Api {
  env!: Env;
  process!: GoldkeyProcess;

  constructor() {
    super('', ADMIN_KEY);
  }

  /** Starts on a new database and folder, or again on those of the last start. */
  async start(env: Env = {}, args: string[] = []): Promise<this> {
    this.env ??= {
      PORT: '0',
      GOLDKEY_ADMIN_KEY: ADMIN_KEY,
      GOLDKEY_DATA_DIR: scratchFolder(),
      DATABASE_URL: 'DATABASE_URL' in env ? undefined : await createDatabase(),
      REDIS_URL: process.env.TEST_REDIS_URL,
    };
    Object.assign(this.env, env);
    this.process = new GoldkeyProcess(['serve', ...args], this.env);
    this.url = (await this.process.prints(/ready at (\S+) /))[1]!;
    return this;
  }

  stop = (signal?: NodeJS.Signals) => this.process.stop(signal);
  sql = (text: string, values?: unknown[]) => query(this.env.DATABASE_URL!, text, values);
  cli = (...args: string[]) => runCli(args, { ...this.env, GOLDKEY_URL: this.url });
  idle = () => poll(async () => (await this.get('/v1/status')).idle, AbortSignal.timeout(100_000));

  async [Symbol.asyncDispose]() {
    await this.stop();
  }

  /** The API as a new key of that role sees it. */
  async as(role: string, options: object = {}): Promise<Api> {
    return new Api(this.url, (await this.post('/v1/keys', { name: role, role, ...options })).key);
  }
}

/** A service for the tests of one file. */
export function useService(env: Env = {}): TestService {
  const service = new TestService();
  beforeAll(() => service.start(env));
  afterAll(() => service.stop());
  return service;
}
