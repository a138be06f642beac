import { Module } from '@nestjs/common';
import { ReportJob } from './report.job.ts';
import { ReportsController } from './reports.controller.ts';
import { SavedReports } from './saved-reports.ts';

@Module({ controllers: [ReportsController], providers: [SavedReports, ReportJob] })
export class ReportsModule {}
