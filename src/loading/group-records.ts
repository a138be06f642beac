import { prefetch } from '../platform/prefetch.ts';
import { withRoom } from '../platform/typed-arrays.ts';

/** Some numbers for each of many numbered groups, side by side so that one fetch from memory brings all of a group's. */
export class GroupRecords {
  cells = new Float64Array(0);
  width = 0;

  /** Adds fields to each record, and tells where in it they start. Call it before there are any groups. */
  addFields(count: number): number {
    return (this.width += count) - count;
  }

  makeRoom(groups: number): void {
    this.cells = withRoom(this.cells, groups * this.width);
  }

  /** Says that these groups are about to be used. */
  prefetch(groups: Int32Array): void {
    prefetch(this.cells, groups, this.width, this.width - 1);
  }

  clear(groups: number): void {
    this.cells.fill(0, 0, groups * this.width);
  }
}
