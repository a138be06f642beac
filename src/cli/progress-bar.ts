import { printable } from './output.ts';

const WIDTH = 24;

/** One line on standard error that is redrawn in place. It shows only on a terminal, and disposal clears it. */
export class ProgressBar implements Disposable {
  readonly isShown = process.stderr.isTTY;
  private readonly subject: string;

  constructor(subject: string) {
    this.subject = printable(subject);
  }

  show(phase: string, share: number): void {
    const bar = '█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '░');
    this.draw(`${bar} ${String(Math.floor(share * 100)).padStart(3)}% ${phase} ${this.subject}`);
  }

  [Symbol.dispose](): void {
    this.draw('');
  }

  private draw(line: string): void {
    if (this.isShown) process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1B[K`);
  }
}
