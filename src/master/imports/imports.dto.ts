import { Flag, Integer, Decimal, Moment, Nested, OneOf, Text } from '../../platform/http/fields.ts';
import { PageQuery } from '../../platform/http/page.ts';
import { AnyValue } from '../../products/history.dto.ts';
import type { ColumnValue } from '../record-columns.ts';

const STATUSES = ['waiting', 'imported', 'previewed', 'failed', 'undoing', 'undone'] as const;
const OUTCOMES = ['added', 'updated', 'conflict'] as const;

export class ImportQuery {
  @Flag('Report what would change, and change nothing.', { optional: true })
  preview: boolean = false;

  @Flag('Let the file win over reviewers’ edits.', { optional: true })
  overwrite: boolean = false;

  @Text('JSON: `columns` says where each master column is in the file, and `format` how to read the file.', {
    optional: true,
    maxLength: 10_000,
    example: '{"columns":{"id":"Ref","title":"Name"},"format":{"dateOrder":"DMY"}}',
  })
  mapping?: string;
}

export class ImportCounts {
  @Integer('The products in the file.')
  rows!: number;

  @Integer('Those that the master lacked.')
  added!: number;

  @Integer('Those in which the file changed something.')
  updated!: number;

  @Integer('The rest.')
  unchanged!: number;

  @Integer('The updated and unchanged products in which a reviewer’s edit was kept against the file.')
  conflicts!: number;
}

export class MasterImport {
  @Integer('Its number.')
  id!: number;

  @OneOf('How far it has come.', STATUSES)
  status!: (typeof STATUSES)[number];

  @Text('Why it, or its undo, failed.', { nullable: true })
  reason!: string | null;

  @Decimal('The share of the work that is done, from 0 to 1.')
  progress!: number;

  @Nested('What it did or, as a preview, would do.', () => ImportCounts, { nullable: true })
  counts!: ImportCounts | null;

  @Flag('Whether it is only a preview.')
  preview!: boolean;

  @Flag('Whether the file wins over reviewers’ edits.')
  overwrite!: boolean;

  @Text('The name of the file.', { nullable: true })
  filename!: string | null;

  @Decimal('The size of the file in bytes.')
  size!: number;

  @Text('The SHA-256 of the file.')
  signature!: string;

  @Text('Who sent it.')
  registeredBy!: string;

  @Moment('When it was accepted.')
  registeredAt!: Date;

  @Moment('When it ended.', { nullable: true })
  finishedAt!: Date | null;

  @Text('Who undid it.', { nullable: true })
  undoneBy!: string | null;

  @Moment('When it was undone.', { nullable: true })
  undoneAt!: Date | null;

  @Integer('The rows that its undo left, wholly or in part, because a reviewer had changed them.', { nullable: true })
  kept!: number | null;
}

export class ImportedValue {
  @Text('The master column.')
  column!: string;

  @AnyValue('The master’s value, which a conflict keeps.')
  before!: ColumnValue | null;

  @AnyValue('The file’s value.')
  after!: ColumnValue | null;
}

export class ImportChange {
  @Integer('The place of the product in the file, from 1.')
  position!: number;

  @OneOf('What happened to it.', OUTCOMES)
  outcome!: (typeof OUTCOMES)[number];

  @Text('Its id.')
  masterId!: string;

  @Text('Its title in the file.')
  title!: string;

  @Nested('The columns that differ; none for an added product.', () => ImportedValue, { list: true })
  changes!: ImportedValue[];
}

export class ImportChangeQuery extends PageQuery {
  @OneOf('Only these.', OUTCOMES, { optional: true })
  outcome?: (typeof OUTCOMES)[number];
}
