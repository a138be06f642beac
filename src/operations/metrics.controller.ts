import { Controller, Get, Header } from '@nestjs/common';
import { prometheusContentType } from 'prom-client';
import { Route } from '../auth/route.ts';
import { Metrics } from './metrics.ts';

@Controller('metrics')
export class MetricsController {
  constructor(private readonly metrics: Metrics) {}

  @Get()
  @Header('content-type', prometheusContentType)
  @Route('Metrics for Prometheus', { roles: ['analyst'], returns: 'file' })
  scrape(): Promise<string> {
    return this.metrics.scrape();
  }
}
