import { Module } from '@nestjs/common';
import { BiLoginController } from './bi-login.controller.ts';
import { StarJob } from './star.job.ts';

@Module({ controllers: [BiLoginController], providers: [StarJob] })
export class StarModule {}
