import { Module } from '@nestjs/common';
import { MatcherModule } from '../../cleanup/matcher/matcher.service.ts';
import { PreviewController } from './preview.controller.ts';

@Module({ imports: [MatcherModule], controllers: [PreviewController] })
export class PreviewModule {}
