import { once } from 'node:events';
import { open } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { messageOf, Problem } from '../platform/problem.ts';
import type { ClientOptions } from './client-command.ts';

export type Query = Record<string, string | number | boolean | string[] | undefined>;

/** The service's refusal. */
export class Refusal extends Error {
  readonly status: number;
  /** The problem document. */
  readonly problem: Record<string, unknown>;

  constructor(status: number, problem: Record<string, unknown>) {
    super(typeof problem.detail === 'string' ? problem.detail : `The service answered ${status}.`);
    this.status = status;
    this.problem = problem;
  }
}

/** A total with more digits than a double holds keeps them, as raw JSON. */
const keepDigits = (_: string, value: unknown, context?: { source: string }) =>
  typeof value === 'number' && context && context.source.length > 15 && context.source !== String(value)
    ? JSON.rawJSON(context.source)
    : value;

/** Calls the API. It uses node:http, since fetch gives up on an answer after five minutes and a load may take longer. */
export class Client {
  private readonly url: string;
  private readonly key: string;

  constructor({ url, key = process.env.GOLDKEY_ADMIN_KEY }: ClientOptions) {
    this.url = (url ?? `http://127.0.0.1:${process.env.PORT || 3000}`).replace(/\/+$/, '');
    if (!/^https?:$/.test(URL.parse(this.url)?.protocol ?? '')) {
      throw new Problem('invalid', 'invalid', 'The address of the service must start with http:// or https://.');
    }
    if (!key) throw new Problem('unauthenticated', 'unauthenticated', 'Give an API key in GOLDKEY_KEY or with --key.');
    this.key = key;
  }

  get<Answer>(path: string, query: Query = {}): Promise<Answer> {
    return this.send('GET', path, query);
  }

  async send<Answer>(method: string, path: string, query: Query = {}, body?: unknown): Promise<Answer> {
    const content = body === undefined ? [] : [JSON.stringify(body)];
    return readJson(await this.request(method, path, query, Readable.from(content)));
  }

  /** Posts a file as the body, and tells `onProgress` what share of it has been sent. */
  async upload<Answer>(
    path: string,
    file: string,
    query: Query = {},
    onProgress?: (share: number) => void,
  ): Promise<Answer> {
    await using handle = await open(file).catch((error: unknown) => {
      throw new Problem('unreadable', 'unreadable', `The file cannot be opened: ${messageOf(error)}`);
    });
    const stats = await handle.stat();
    if (stats.isDirectory()) throw new Problem('unreadable', 'unreadable', `${file} is a folder, not a file.`);
    const content = handle.createReadStream({ highWaterMark: 2 ** 20 });
    const response = this.request('POST', path, { filename: basename(file), ...query }, content);
    content.on('data', () => onProgress?.(Math.min(1, content.bytesRead / stats.size)));
    return readJson(await response);
  }

  download(path: string, query: Query = {}): Promise<Readable> {
    return this.request('GET', path, query, Readable.from([]));
  }

  private async request(method: string, path: string, query: Query, content: Readable): Promise<IncomingMessage> {
    const url = new URL(this.url + path);
    for (const [name, value] of Object.entries(query)) {
      for (const item of [value ?? []].flat()) url.searchParams.append(name, String(item));
    }
    const { request } = process.getBuiltinModule(url.protocol === 'https:' ? 'node:https' : 'node:http');
    const outgoing = request(url, { method, headers: { authorization: `Bearer ${this.key}` } });
    content.on('error', (error) => outgoing.destroy(error)).pipe(outgoing);
    const [response] = (await once(outgoing, 'response').catch((error: unknown) => {
      throw new Problem(
        'unavailable',
        'unreachable',
        `${this.url} cannot be reached (${messageOf(error)}). Is "goldkey serve" running?`,
      );
    })) as [IncomingMessage];
    outgoing.on('error', (error) => response.destroy(error));
    const status = response.statusCode ?? 0;
    if (status < 300) return response;
    const problem = await readJson<Record<string, unknown>>(response).catch(() => ({}));
    outgoing.destroy();
    throw new Refusal(status, problem);
  }
}

async function readJson<Answer>(response: IncomingMessage): Promise<Answer> {
  return JSON.parse((await text(response)) || 'null', keepDigits) as Answer;
}
