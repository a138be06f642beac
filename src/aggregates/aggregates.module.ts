import { Module } from '@nestjs/common';
import { AggregatesController } from './aggregates.controller.ts';
import { RebuildJob } from './rebuild.job.ts';

@Module({ controllers: [AggregatesController], providers: [RebuildJob] })
export class AggregatesModule {}
