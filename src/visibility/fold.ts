import type { OverlapRule } from '../feeds/definition.ts';
import { hull, isCovered, overlaps, overlapSearch, type Span } from './span.ts';

export interface Slice {
  batchId: number;
  sliceNo: number;
  firstDay: string;
  lastDay: string;
  /** Its `sliceBy` values, as text that is equal when they are. */
  lane: string;
  /** The time that it speaks for: its period, or the window that came with the delivery. */
  claim: Span;
  /** Where its rows lie. Only for events is that less than its period. */
  extent: Span;
  /** What `reject` compares: for events the time range of the whole batch, otherwise the claim. */
  reach: Span;
  /** The batches that had loaded its row ids before. */
  shadowedBy: number[];
  facts: number;
  fingerprint: string;
}

export interface FoldedBatch {
  rule: OverlapRule;
  slices: Slice[];
}

/** Two slices that cannot both count, where the rule of the later one does not say which should. */
export interface Conflict {
  earlier: Slice;
  later: Slice;
  /** The rule would settle it, but only by splitting a slice. */
  isPartial: boolean;
}

/**
 * What counts of a feed: its batches that are not withdrawn, added in the order of their registration. Of two slices
 * in conflict only one is shown, so that nothing is ever counted twice; callers refuse a change that causes one.
 */
export class Fold {
  readonly visible: Set<Slice>;
  readonly conflicts: Conflict[] = [];
  /** Skipped slices whose rows are not those that count in their place. */
  readonly differing: Slice[] = [];
  private readonly standing: ReadonlySet<number>;

  /** `standing` holds at least those batches that are not withdrawn and shadow a slice. */
  constructor(standing: ReadonlySet<number>, visible: Slice[] = []) {
    this.standing = standing;
    this.visible = new Set(visible);
  }

  add({ rule, slices }: FoldedBatch): void {
    let shown = slices.filter(({ shadowedBy }) => !shadowedBy.some((id) => this.standing.has(id)));
    if (rule === 'replace') this.replace(slices);
    if (rule === 'skip') shown = this.skip(shown);
    if (rule === 'reject') shown = this.reject(shown);
    for (const slice of shown) this.visible.add(slice);
  }

  private replace(slices: Slice[]): void {
    // Under a window all the slices of a lane claim the same time.
    const claims = new Map(slices.map((slice) => [`${slice.claim.from} ${slice.claim.to} ${slice.lane}`, slice]));
    const search = laneSearch([...claims.values()], 'claim');
    for (const earlier of this.visibleNear(slices, 'claim', 'extent')) {
      const laters = search(earlier.lane, earlier.extent);
      if (!laters[0]) continue;
      this.visible.delete(earlier);
      if (!isClaimedBy(earlier, laters)) this.conflicts.push({ earlier, later: laters[0], isPartial: true });
    }
  }

  private skip(slices: Slice[]): Slice[] {
    const search = laneSearch(this.visibleNear(slices, 'extent', 'claim'), 'claim');
    return slices.filter((later) => {
      const earliers = search(later.lane, later.extent);
      if (!earliers[0]) return true;
      if (!isClaimedBy(later, earliers)) this.conflicts.push({ earlier: earliers[0], later, isPartial: true });
      if (!earliers.some(({ fingerprint }) => fingerprint === later.fingerprint)) this.differing.push(later);
      return false;
    });
  }

  private reject(slices: Slice[]): Slice[] {
    const search = laneSearch(this.visibleNear(slices, 'reach', 'reach'), 'reach');
    return slices.filter((later) => {
      const [earlier] = search(later.lane, later.reach);
      if (earlier) this.conflicts.push({ earlier, later, isPartial: false });
      return !earlier;
    });
  }

  private visibleNear(slices: Slice[], theirs: SpanName, ours: SpanName): Slice[] {
    if (slices.length === 0) return [];
    const span = hull(slices.map((slice) => slice[theirs]));
    return [...this.visible].filter((slice) => overlaps(slice[ours], span));
  }
}

type SpanName = 'claim' | 'extent' | 'reach';

const isClaimedBy = ({ extent }: Slice, others: Slice[]) =>
  isCovered(
    extent,
    others.map(({ claim }) => claim),
  );

function laneSearch(slices: Slice[], name: SpanName): (lane: string, span: Span) => Slice[] {
  const lanes = Map.groupBy(slices, ({ lane }) => lane).entries();
  const searches = new Map(lanes.map(([lane, own]) => [lane, overlapSearch(own, (slice) => slice[name])]));
  return (lane, span) => searches.get(lane)?.(span) ?? [];
}
