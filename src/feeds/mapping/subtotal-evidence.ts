import { TOTAL_LABEL } from '../../reading/formats/table-body.ts';
import type { Place } from '../../reading/table.ts';

/** Reports round their figures, so a total may be this far off. */
const TOLERANCE = 0.005;
const LEAST_SHARE_COVERED = 0.25;

const SIDES = ['above', 'below'] as const;
type Side = (typeof SIDES)[number];

export interface LabelledRow {
  place: Place;
  label: string;
  amount: number;
}

/** The labelled rows that hold the sum of the rows on one side of them. */
interface Fits {
  first?: LabelledRow;
  count: number;
  rowsCovered: number;
}

/** Tells subtotals from the rows of a title that only ends like one, which now and then equal a sum by chance. */
export class SubtotalEvidence {
  private readonly fits: Record<Side, Fits> = {
    above: { count: 0, rowsCovered: 0 },
    below: { count: 0, rowsCovered: 0 },
  };
  private labelledRows = 0;
  private otherRows = 0;
  /** The rows since the last labelled one. */
  private run = { rows: 0, sum: 0 };
  private lastLabelled: LabelledRow | undefined;

  addRow(amount: number): void {
    if (amount === 0) return;
    this.run.rows++;
    this.run.sum += amount;
  }

  addLabelledRow(row: LabelledRow): void {
    this.compare(row, 'above');
    this.endRun();
    this.lastLabelled = row;
    if (row.amount !== 0) this.labelledRows++;
  }

  /** The first subtotal, if the file has such. */
  conclude(): (LabelledRow & { side: Side }) | undefined {
    this.endRun();
    const side = SIDES.find((each) => this.isConvincing(this.fits[each]));
    return side && { ...this.fits[side].first!, side };
  }

  private isConvincing({ first, count, rowsCovered }: Fits): boolean {
    if (!first || count * 2 <= this.labelledRows || rowsCovered < LEAST_SHARE_COVERED * this.otherRows) return false;
    return count > 1 || (rowsCovered > 1 && TOTAL_LABEL.test(first.label));
  }

  private endRun(): void {
    if (this.lastLabelled) this.compare(this.lastLabelled, 'below');
    this.otherRows += this.run.rows;
    this.run = { rows: 0, sum: 0 };
  }

  private compare(row: LabelledRow, side: Side): void {
    const { rows, sum } = this.run;
    if (!(Math.abs(row.amount - sum) < TOLERANCE * Math.abs(sum))) return;
    const fits = this.fits[side];
    fits.first ??= row;
    fits.count++;
    fits.rowsCovered += rows;
  }
}
