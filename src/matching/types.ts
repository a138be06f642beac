/**
 * A product as a source names it: `title`, `season`, `episode`, `year`, `code`, and any other fields and hints
 * (`runtime`, `price`, `brand`), which are compared with the master's attributes of the same name.
 */
export type Fields = Readonly<Record<string, string | undefined>>;

export interface Reference {
  id: string;
  fields: Fields;
  /** Master ids that a reviewer has ruled out for this row. */
  rejected?: readonly string[];
}

export interface Candidate {
  masterId: string;
  /** At most 99, or 100 for a code that the master lists. */
  loc: number;
  reasons: string[];
}

export interface Match {
  /** The reference's id. */
  id: string;
  /** Best first. Empty when nothing in the master comes near. */
  candidates: Candidate[];
  /** The likeliest series, which can be sure while the episode is not. A single work is its own series. */
  series?: { id: string; loc: number };
  /** `sourceTitleOf` the reference's fields. */
  sourceTitle: string;
  /** A change to a master record can affect this match when `termsOfRecord`, before or after, shares one of these. */
  terms: string[];
}

/** What a source's rows say about the source as a whole. Plain JSON, to be stored and passed back. */
export interface SourceProfile {
  /** How many references it was estimated from. */
  rows: number;
  /** The share of the source's products that the master lacks, from 0 to 1. */
  absentShare: number;
  /** How many times more often than usual its rows show each kind of agreement with their products. */
  habits: Record<string, number>;
  /** What its sure rows have shown. */
  precedents: Precedent[];
  /** Source titles whose episode numbers are not the master's. A profile from before this was estimated has none. */
  renumbered?: string[];
}

/** That rows of one title belong to a series and, where they are numbered, how their numbers map to the master's. */
export interface Precedent {
  sourceTitle: string;
  seriesId: string;
  season?: number;
  toSeason?: number;
  /** What is added to the source's episode number. */
  offset?: number;
  rows: number;
}

/** A reviewer's word on one reference. */
export interface Decision {
  fields: Fields;
  /** Null when the master has no such product. */
  masterId: string | null;
  authority?: string;
}

/** What is known about the source whose references are matched. Plain JSON. */
export interface Source {
  /** Chooses the master's `code:` column. Without it, a code of any authority counts. */
  authority?: string;
  /** Binding: every row with this `sourceTitleOf` belongs to this series. */
  aliases?: readonly { sourceTitle: string; seriesId: string }[];
  /** Evidence for the series that a title means, and for how the source numbers episodes. */
  confirmed?: readonly { fields: Fields; masterId: string }[];
  /**
   * Used as it is. Without it, one is estimated from the references of the call, which must then be a fair sample
   * of the source: not just its doubtful rows.
   */
  profile?: SourceProfile;
}

export interface SearchHit {
  masterId: string;
  /** From 0 to 1, the best being 1. */
  score: number;
}

export interface SearchOptions {
  limit?: number;
  kind?: string;
  /** Looks only among this series' episodes. */
  seriesId?: string;
}
