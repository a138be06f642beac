import { Link } from 'react-router';
import { formatAudience, labelOf, memberOf } from '../format.ts';
import { GoldLink, rowAddress } from '../products/names.tsx';
import { Status } from '../ui/badges.tsx';
import { Callout } from '../ui/states.tsx';
import { Differing, wordsOf } from './differences.tsx';
import type { Row } from './use-decisions.ts';

const CAUSES = {
  retired: 'The product that was confirmed for this row has been retired.',
  'new-candidate': 'This row was marked absent, and a likely product has come into the master since.',
  'spot-check': 'A spot check: this accepted match was drawn at random, to measure precision.',
};

/** The source's own words, with those marked that the best candidate lacks. */
export function Received({ row }: { row: Row }) {
  const [best] = row.candidates;
  const known =
    best &&
    wordsOf(
      best.title,
      best.season,
      best.episode,
      best.episodeTitle,
      best.year,
      best.airDate,
      best.kind,
      best.season && 'season s',
      best.episode && 'episode ep e',
      ...Object.values(best.attributes),
    );
  const cause = row.cause && memberOf(CAUSES, row.cause);
  return (
    <div className="received">
      <div className="row">
        <h2>
          As <Link to={rowAddress(row.key)}>{row.authority}</Link> sent it
        </h2>
        <Status of={row.status} />
        <span className="stake">
          <strong>{formatAudience(row.audience)}</strong> {row.feeds.length > 0 && `in ${row.feeds.join(', ')}`}
        </span>
      </div>
      <dl>
        {Object.entries(row.raw ?? {}).map(([name, value]) => (
          <div key={name}>
            <dt className="caption">{labelOf(name)}</dt>
            <dd className="raw">
              <Differing text={value} from={name === 'code' ? undefined : known} />
            </dd>
          </div>
        ))}
        {Object.entries(row.hints ?? {}).map(([name, value]) => (
          <div key={name}>
            <dt className="caption">{labelOf(name)} (hint)</dt>
            <dd className="raw muted">{value}</dd>
          </div>
        ))}
      </dl>
      {cause && <Callout>{cause}</Callout>}
      {(row.status === 'matched' || row.status === 'confirmed') && (
        <p>
          It counts for <GoldLink product={row} />.
        </p>
      )}
    </div>
  );
}
