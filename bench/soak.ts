// Keeps uploading, deciding, rebuilding and asking, and prints the service's memory each minute.
// Usage: node bench/soak.ts [MINUTES]
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Workload } from '../test/faults/workload.ts';
import { startBenchService } from './bench-service.ts';

const SAMPLES_A_MINUTE = 6;

await using service = await startBenchService();
const residentMegabytes = async () =>
  Number(/^process_resident_memory_bytes (\d+)/m.exec(await service.get('/metrics'))![1]) / 2 ** 20;

const workload = new Workload(service);
await workload.start(1);
for (let minute = 1; minute <= Number(process.argv[2] ?? 10); minute++) {
  const samples = [];
  while (samples.length < SAMPLES_A_MINUTE)
    samples.push(await sleep(60_000 / SAMPLES_A_MINUTE).then(residentMegabytes));
  console.log(`minute ${minute}: ${Math.min(...samples).toFixed(0)} to ${Math.max(...samples).toFixed(0)} MB`);
}
await workload.stop();
await service.idle();

console.log({
  ...workload.counts,
  loggedErrors: service.process.stderr.match(/"level":"error"/g)?.length ?? 0,
  totalsAreRight: isDeepStrictEqual(await workload.viewsByTag(), workload.expectedViews),
  verifyPasses: (await service.cli('verify')).code === 0,
});
