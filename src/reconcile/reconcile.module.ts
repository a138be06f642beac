import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MatcherModule } from '../cleanup/matcher/matcher.service.ts';
import { LookupController } from './lookup.controller.ts';
import { Lookup } from './lookup.service.ts';
import { ReconciliationController } from './reconciliation.controller.ts';
import { Reconciliation } from './reconciliation.service.ts';
import { ReconcileToken } from './token.entity.ts';
import { TokensController } from './tokens.controller.ts';

@Module({
  imports: [MatcherModule, TypeOrmModule.forFeature([ReconcileToken])],
  controllers: [LookupController, TokensController, ReconciliationController],
  providers: [Lookup, Reconciliation],
})
export class ReconcileModule {}
