import { Injectable } from '@nestjs/common';
import { Database, type Queryable, sql } from '../../platform/database/database.ts';
import { SOURCE_STATUSES } from '../../products/product.dto.ts';
import { type Cell, sumOf, takeCensus, tally } from './census.ts';
import type { ReviewOverview, ThresholdEffect, ThresholdPreview } from './overview.dto.ts';
import { measurePrecision } from './precision.ts';

const BAND_WIDTH = 5;
const BANDS = Array.from({ length: 100 / BAND_WIDTH + 1 }, (_, band) => ({
  from: band * BAND_WIDTH,
  to: Math.min(100, (band + 1) * BAND_WIDTH - 1),
}));

const isLeftToModel = ({ status }: Cell) => ['matched', 'provisional', 'unmatched'].includes(status);

@Injectable()
export class Overview {
  constructor(private readonly database: Database) {}

  figures(): Promise<ReviewOverview> {
    return this.database.transaction(async (snapshot) => {
      const cells = await takeCensus(snapshot);
      const { waiting } = await snapshot.one<{ waiting: number }>(
        sql`select count(*)::int as waiting from review_queue`,
      );
      return {
        acceptThreshold: await acceptThresholdOf(snapshot),
        waiting,
        total: tally(cells),
        resolved: tally(cells.filter(({ status }) => status === 'matched' || status === 'confirmed')),
        statuses: SOURCE_STATUSES.map((status) => ({
          status,
          ...tally(cells.filter((cell) => cell.status === status)),
        })),
        histogram: BANDS.map(({ from, to }) => ({
          from,
          to,
          ...tally(cells.filter(({ loc }) => loc >= from && loc <= to)),
        })),
        precision: await measurePrecision(snapshot),
      };
    }, 'repeatable read read only');
  }

  async previewThreshold(proposed: number): Promise<ThresholdPreview> {
    const [cells, current] = await Promise.all([takeCensus(this.database), acceptThresholdOf(this.database)]);
    return {
      current: effectOf(current, cells),
      proposed: effectOf(proposed, cells),
      moved: tally(cells.filter((cell) => isLeftToModel(cell) && cell.loc >= current !== cell.loc >= proposed)),
    };
  }
}

async function acceptThresholdOf(database: Queryable): Promise<number> {
  return (await database.one<{ threshold: number }>(sql`select accept_threshold as threshold from warehouse`))
    .threshold;
}

function effectOf(acceptThreshold: number, cells: Cell[]): ThresholdEffect {
  const resolved = cells.filter(({ loc }) => loc >= acceptThreshold);
  return {
    acceptThreshold,
    resolved: tally(resolved),
    doubtful: tally(cells.filter((cell) => isLeftToModel(cell) && cell.loc < acceptThreshold)),
    expectedErrors: sumOf(resolved, ({ rows, loc }) => rows * (100 - loc)) / 100,
  };
}
