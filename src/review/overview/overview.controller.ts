import { Controller, Get, Query } from '@nestjs/common';
import { Route } from '../../auth/route.ts';
import { ReviewOverview, ThresholdPreview, ThresholdQuery } from './overview.dto.ts';
import { Overview } from './overview.service.ts';

@Controller('v1/reviews')
export class OverviewController {
  constructor(private readonly overview: Overview) {}

  @Get('overview')
  @Route('Tell how much is resolved, and how surely', { roles: ['reviewer', 'analyst'], returns: ReviewOverview })
  figures(): Promise<ReviewOverview> {
    return this.overview.figures();
  }

  @Get('threshold-preview')
  @Route('Show what another accept threshold would do', { roles: ['reviewer'], returns: ThresholdPreview })
  previewThreshold(@Query() { acceptThreshold }: ThresholdQuery): Promise<ThresholdPreview> {
    return this.overview.previewThreshold(acceptThreshold);
  }
}
