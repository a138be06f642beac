import { Module } from '@nestjs/common';
import { CoverageController } from './coverage.controller.ts';

@Module({ controllers: [CoverageController] })
export class CompletenessModule {}
