/** Each kind of cleanup note, most urgent first, with the reason that history gives for what it changes. */
export const NOTE_REASONS = {
  decision: 'Matched again after a reviewer’s decision',
  alias: 'Matched again after a change to a series alias',
  threshold: 'The accept threshold changed',
  master: 'The master changed',
  batch: 'Matched after loading',
  model: 'Matched again with another model',
  doubtful: 'Doubtful rows were tried again',
} as const;

export type NoteKind = keyof typeof NOTE_REASONS;

export const NOTE_KINDS = Object.keys(NOTE_REASONS) as NoteKind[];

export interface Note {
  batchId: number;
  revision: number;
  productKey: string;
  titleKey: string;
}
