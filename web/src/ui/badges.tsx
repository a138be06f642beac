import { labelOf } from '../format.ts';

const TONES = {
  good: ['matched', 'confirmed', 'published', 'imported', 'done', 'live', 'added', 'active'],
  warning: ['provisional', 'conflict', 'flagged', 'late'],
  bad: ['unmatched', 'failed', 'rejected', 'missing'],
  busy: [
    'registered',
    'loading',
    'loaded',
    'cleaned',
    'waiting',
    'undoing',
    'queued',
    'running',
    'previewed',
    'updated',
  ],
};

export function Status({ of }: { of: string }) {
  const [tone = ''] = Object.entries(TONES).find(([, statuses]) => statuses.includes(of)) ?? [];
  return <span className={`badge ${tone}`}>{labelOf(of)}</span>;
}

/** A level of confidence, as a number beside a bar. */
export function Loc({ of }: { of: number }) {
  return (
    <span className="loc">
      <span className="bar" aria-hidden>
        <i style={{ width: `${of}%` }} />
      </span>
      <span className="unseen">LOC </span>
      <b>{Math.floor(of)}</b>
    </span>
  );
}
