import { Module } from '@nestjs/common';
import { AggregatesModule } from './aggregates/aggregates.module.ts';
import { AnalyticsModule } from './analytics/analytics.module.ts';
import { AuthModule } from './auth/auth.module.ts';
import { CleanupModule } from './cleanup/cleanup.module.ts';
import { CompletenessModule } from './completeness/completeness.module.ts';
import { LearningModule } from './learning/learning.module.ts';
import { ReviewModule } from './review/review.module.ts';
import { MasterModule } from './master/master.module.ts';
import { ProductsModule } from './products/products.module.ts';
import { ReconcileModule } from './reconcile/reconcile.module.ts';
import { OperationsModule } from './operations/operations.module.ts';
import { BatchesModule } from './batches/batches.module.ts';
import { FeedsModule } from './feeds/feeds.module.ts';
import { PreviewModule } from './feeds/preview/preview.module.ts';
import { InboxModule } from './inbox/inbox.module.ts';
import { LoadingModule } from './loading/loading.module.ts';
import { ReportsModule } from './reports/reports.module.ts';
import { SchedulesModule } from './schedules/schedules.module.ts';
import { SettingsModule } from './settings/settings.module.ts';
import { StarModule } from './star/star.module.ts';

/** The features, in the order that data flows. */
@Module({
  imports: [
    AuthModule,
    FeedsModule,
    PreviewModule,
    BatchesModule,
    InboxModule,
    LoadingModule,

    // products, master, cleanup, review
    ProductsModule,
    MasterModule,
    CleanupModule,
    ReviewModule,
    LearningModule,
    ReconcileModule,

    // aggregates, analytics
    AggregatesModule,
    AnalyticsModule,
    SettingsModule,

    CompletenessModule,
    SchedulesModule,
    StarModule,
    ReportsModule,
    OperationsModule,
  ],
})
export class AppModule {}
