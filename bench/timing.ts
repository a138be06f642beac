export async function secondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export async function printLatency(what: string, times: number, work: (round: number) => Promise<unknown>) {
  const seconds = new Float64Array(times);
  for (const round of seconds.keys()) seconds[round] = await secondsOf(() => work(round));
  const at = (share: number) => (1000 * seconds.sort()[Math.ceil(share * times) - 1]!).toFixed(0);
  console.log(`${what}: median ${at(0.5)} ms, p95 ${at(0.95)} ms`);
}
