export async function secondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The least of the values that this share of them do not exceed. */
export const percentile = (values: Iterable<number>, share: number): number => {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.ceil(share * sorted.length) - 1]!;
};

export async function printLatency(what: string, times: number, work: (round: number) => Promise<unknown>) {
  const seconds = new Float64Array(times);
  for (const round of seconds.keys()) seconds[round] = await secondsOf(() => work(round));
  const at = (share: number) => (1000 * percentile(seconds, share)).toFixed(0);
  console.log(`${what}: median ${at(0.5)} ms, p95 ${at(0.95)} ms`);
}
