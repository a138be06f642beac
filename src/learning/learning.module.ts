import { Module } from '@nestjs/common';
import { LearningController } from './learning.controller.ts';
import { Learning } from './learning.service.ts';
import { RefitJob } from './refit.job.ts';

@Module({ controllers: [LearningController], providers: [Learning, RefitJob] })
export class LearningModule {}
