import { formatAudience, formatShort } from '../format.ts';
import { nameOf, rawNameOf } from '../products/names.tsx';
import { Loc } from '../ui/badges.tsx';
import type { Row } from './use-decisions.ts';

interface Props {
  rows: Row[];
  position: number;
  selectedKeys: ReadonlySet<string>;
  onMove: (position: number) => void;
  onToggle: (key: string) => void;
}

const keepInSight = (line: HTMLElement | null) =>
  line?.scrollIntoView({ block: 'nearest', container: 'nearest' } as ScrollIntoViewOptions);

export function QueueList({ rows, position, selectedKeys, onMove, onToggle }: Props) {
  return (
    <section className="card queue" aria-label="Queue">
      <p className="caption">Most audience first</p>
      <ol>
        {rows.map(({ key, raw, audience, candidates: [best] }, line) => (
          <li key={key} ref={line === position ? keepInSight : undefined} aria-current={line === position}>
            <label>
              <input
                type="checkbox"
                aria-label={`Select ${rawNameOf(raw)}`}
                checked={selectedKeys.has(key)}
                onChange={() => onToggle(key)}
              />
            </label>
            <button onClick={() => onMove(line)}>
              <span className="raw clamp">{rawNameOf(raw)}</span>
              <span className="amount" title={formatAudience(audience)}>
                {formatShort(audience[0]?.amount ?? 0)}
              </span>
              <span className="muted">{best ? nameOf(best) : 'No candidate'}</span>
              {best && <Loc of={best.loc} />}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
