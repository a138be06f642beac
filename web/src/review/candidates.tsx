import { Link } from 'react-router';
import type { Schema } from '../api/client.ts';
import { formatDays } from '../format.ts';
import { goldAddress, nameOf, prefixFor } from '../products/names.tsx';
import { Loc } from '../ui/badges.tsx';
import { Differing, wordsOf } from './differences.tsx';
import type { Row } from './use-decisions.ts';

type Candidate = Schema['ReviewCandidate'];
const SHOWN_ATTRIBUTES = 3;

interface Props {
  row: Row;
  disabled: boolean;
  onChoose: (action: 'confirm' | 'reject', position: number) => void;
}

export function Candidates({ row, disabled, onChoose }: Props) {
  return (
    <div className="candidates">
      {row.candidates.length === 0 && (
        <p className="muted">The master has no candidate. Search it, create the product, or mark the row absent.</p>
      )}
      <ol aria-label="Candidates">
        {row.candidates.map((candidate, position) => (
          <li key={candidate.key}>
            <kbd>{position + 1}</kbd>
            <Description row={row} candidate={candidate} />
            <div className="verdict">
              <Loc of={candidate.loc} />
              <div className="row">
                <button className="button" disabled={disabled} onClick={() => onChoose('reject', position)}>
                  Reject<span className="unseen"> {position + 1}</span>
                </button>
                <button
                  className={position === 0 && candidate.loc >= 50 ? 'button primary' : 'button'}
                  disabled={disabled}
                  onClick={() => onChoose('confirm', position)}
                >
                  Confirm<span className="unseen"> {position + 1}</span>
                </button>
              </div>
            </div>
          </li>
        ))}
      </ol>
      {row.rejected.length > 0 && <p className="muted">Rejected: {row.rejected.map(nameOf).join('; ')}</p>}
    </div>
  );
}

function Description({ row: { raw = {}, candidates }, candidate }: { row: Row; candidate: Candidate }) {
  const received = wordsOf(...Object.values(raw));
  // A number is compared with the source's field for it, where it has one.
  const receivedAs = (field: string) => (raw[field] ? wordsOf(raw[field]) : received);
  const { title, season, episode, episodeTitle, year, kind, airDate, attributes, masterId, reasons } = candidate;
  const hasNamesake = candidates.some((other) => other.title === title && other.year !== year && !other.episode);
  const details = [
    kind,
    airDate && formatDays(airDate),
    ...Object.values(attributes).slice(0, SHOWN_ATTRIBUTES),
  ].filter(Boolean);
  return (
    <div className="description">
      <p className="name">
        <strong>
          <Differing text={title} from={received} />
        </strong>
        {season && (
          <span>
            {prefixFor('S', season)}
            <Differing text={season} from={receivedAs('season')} />
          </span>
        )}
        {episode && (
          <span>
            {prefixFor('E', episode)}
            <Differing text={episode} from={receivedAs('episode')} />
          </span>
        )}
        {episodeTitle && (
          <span>
            <Differing text={episodeTitle} from={received} />
          </span>
        )}
        {year && (
          <span className="muted">
            <Differing text={year} from={raw.year || hasNamesake ? receivedAs('year') : undefined} />
          </span>
        )}
      </p>
      <p className="muted clamp">
        <Link to={goldAddress(masterId)}>{masterId}</Link> {details.map((detail) => ` · ${detail}`)}
      </p>
      <ul className="reasons">
        {reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </div>
  );
}
