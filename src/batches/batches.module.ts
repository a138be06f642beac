import { Module } from '@nestjs/common';
import { BatchesController } from './batches.controller.ts';
import { DeliveriesController } from './deliveries.controller.ts';
import { Outcomes } from './outcomes.ts';
import { Registry } from './registry.ts';

@Module({
  controllers: [DeliveriesController, BatchesController],
  providers: [Registry, Outcomes],
  exports: [Registry],
})
export class BatchesModule {}
