import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export type Env = Record<string, string | undefined>;

const BIN = fileURLToPath(new URL('../../bin/goldkey.js', import.meta.url));
const OWN_SETTINGS = /^(GOLDKEY_|DATABASE_URL$|REDIS_URL$|PORT$|HOST$)/;

/** A new folder, which is removed when the test run ends. */
export const scratchFolder = () => mkdtempSync(join(process.env.TEST_FOLDER ?? tmpdir(), 'goldkey-'));

/** The built `goldkey` command, as a process of its own that inherits none of the developer's Goldkey settings. */
export class GoldkeyProcess {
  readonly child: ChildProcess;
  readonly exited: Promise<number | null>;
  stdout = '';
  stderr = '';

  constructor(args: string[], env: Env = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !OWN_SETTINGS.test(name));
    this.child = spawn(process.execPath, [BIN, ...args], { env: { ...Object.fromEntries(inherited), ...env } });
    this.child.stdout!.setEncoding('utf8').on('data', (text) => (this.stdout += text));
    this.child.stderr!.setEncoding('utf8').on('data', (text) => (this.stderr += text));
    this.exited = once(this.child, 'close').then(([code]) => code);
  }

  /** Waits until standard output matches. */
  async prints(pattern: RegExp): Promise<RegExpExecArray> {
    while (!pattern.test(this.stdout)) {
      const hasEnded = await Promise.race([
        once(this.child.stdout!, 'data').then(() => false),
        this.exited.then(() => true),
      ]);
      if (hasEnded && !pattern.test(this.stdout)) throw new Error(`goldkey ended early:\n${this.stdout}${this.stderr}`);
    }
    return pattern.exec(this.stdout)!;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.child.kill(signal);
    return this.exited;
  }

  async [Symbol.asyncDispose]() {
    await this.stop();
  }
}

/** Runs a command to its end. */
export async function runCli(args: string[], env: Env = {}) {
  const process = new GoldkeyProcess(args, env);
  return { code: await process.exited, stdout: process.stdout, stderr: process.stderr };
}
