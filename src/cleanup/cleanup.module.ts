import { Module } from '@nestjs/common';
import { CleanupJob } from './cleanup.job.ts';

@Module({ providers: [CleanupJob] })
export class CleanupModule {}
