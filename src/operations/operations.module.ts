import { Module } from '@nestjs/common';
import { MetricsController } from './metrics.controller.ts';
import { Metrics } from './metrics.ts';
import { RetentionJob } from './retention.job.ts';
import { StatusController } from './status.controller.ts';

@Module({ controllers: [StatusController, MetricsController], providers: [Metrics, RetentionJob] })
export class OperationsModule {}
