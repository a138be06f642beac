import { Module } from '@nestjs/common';
import { ScheduleJob } from './schedule.job.ts';
import { SchedulesController } from './schedules.controller.ts';

@Module({ controllers: [SchedulesController], providers: [ScheduleJob] })
export class SchedulesModule {}
