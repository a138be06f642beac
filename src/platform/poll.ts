import { setTimeout as sleep } from 'node:timers/promises';

const SHORTEST_PAUSE_MS = 5;
const LONGEST_PAUSE_MS = 50;

/** Asks until the answer is truthy: often at first, so that quick work is noticed quickly, then less often. */
export async function poll<T>(ask: () => Promise<T | false | null | undefined>, signal?: AbortSignal): Promise<T> {
  const start = performance.now();
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    const pause = Math.min(LONGEST_PAUSE_MS, SHORTEST_PAUSE_MS + (performance.now() - start) / 20);
    await sleep(pause, undefined, { signal });
  }
}
