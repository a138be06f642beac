// Times the whole `goldkey match` process beside a peer, on a set with master.csv and feed.csv. Build first.
// Usage: node bench/matching-speed.ts SET PEER_COMMAND...
// The peer is run as `PEER_COMMAND SET OUT.csv`.
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { secondsOf } from './timing.ts';

const ROUNDS = 3;
const TARGET = 5;

const [set, peer, ...peerArguments] = process.argv.slice(2);
if (!set || !peer) throw new Error('Name a set and the command of a peer.');

using folder = mkdtempDisposableSync(join(tmpdir(), 'goldkey-bench-'));
const out = join(folder.path, 'out.csv');
const goldkey = [
  join(import.meta.dirname, '../bin/goldkey.js'),
  'match',
  join(set, 'master.csv'),
  join(set, 'feed.csv'),
];

let [ours, theirs] = [Infinity, Infinity];
for (let round = 0; round < ROUNDS; round++) {
  ours = Math.min(
    ours,
    await secondsOf(() => execFileSync(process.execPath, [...goldkey, '--out', out], { stdio: 'pipe' })),
  );
  theirs = Math.min(theirs, await secondsOf(() => execFileSync(peer, [...peerArguments, set, out], { stdio: 'pipe' })));
}
console.log(`Best of ${ROUNDS}: goldkey match ${ours.toFixed(2)} s, the peer ${theirs.toFixed(2)} s.`);
console.log(`${(theirs / ours).toFixed(1)} times the peer's rows per second (target: ${TARGET}).`);
