import { Access1799100000001 } from './1799100000001-access.ts';
import { Batches1799100000002 } from './1799100000002-batches.ts';
import { Aggregates1799100000003 } from './1799100000003-aggregates.ts';
import { Products1799100000004 } from './1799100000004-products.ts';
import { Review1799100000005 } from './1799100000005-review.ts';
import { Completeness1799100000007 } from './1799100000007-completeness.ts';
import { Reports1799100000008 } from './1799100000008-reports.ts';
import { WaitingBatches1799200000001 } from './1799200000001-waiting-batches.ts';
import { RungIndexes1799200000002 } from './1799200000002-rung-indexes.ts';
import { MoreGoldRungs1799200000010 } from './1799200000010-more-gold-rungs.ts';
import { ReviewCensus1799200000011 } from './1799200000011-review-census.ts';

export const migrations = [
  Access1799100000001,
  Batches1799100000002,
  Aggregates1799100000003,
  Products1799100000004,
  Review1799100000005,
  Completeness1799100000007,
  Reports1799100000008,
  WaitingBatches1799200000001,
  RungIndexes1799200000002,
  MoreGoldRungs1799200000010,
  ReviewCensus1799200000011,
];
