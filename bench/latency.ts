import { percentile, secondsOf } from './timing.ts';

/** The milliseconds of each turn. */
export async function time(count: number, work: (turn: number) => Promise<unknown>): Promise<number[]> {
  const times = [];
  for (let turn = 0; turn < count; turn++) times.push(1000 * (await secondsOf(() => work(turn))));
  return times;
}

export function report(work: string, times: number[], remark = ''): void {
  const figures = [50, 95, 99].map(
    (rank) =>
      `p${rank} ${percentile(times, rank / 100)
        .toFixed(0)
        .padStart(5)} ms`,
  );
  console.log(work.padEnd(52), figures.join('  '), remark);
}

export const printLatency = async (what: string, count: number, work: (turn: number) => Promise<unknown>) =>
  report(what, await time(count, work));
