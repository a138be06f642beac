import { Controller, Get, Query } from '@nestjs/common';
import { Route } from '../auth/route.ts';
import { Database, type Transaction } from '../platform/database/database.ts';
import { Answer } from './answer.dto.ts';
import { answer } from './answer.ts';
import { AnalyticsQuery } from './question.dto.ts';

const roles = ['analyst', 'reviewer'] as const;

@Controller('v1/analytics')
export class AnalyticsController {
  constructor(private readonly database: Database) {}

  @Get()
  @Route('Answer a question with totals', { roles, returns: Answer })
  totals(@Query() query: AnalyticsQuery): Promise<Answer> {
    return this.inSnapshot((snapshot) => answer(snapshot, query));
  }

  private inSnapshot<T>(read: (snapshot: Transaction) => Promise<T>): Promise<T> {
    return this.database.transaction(read, 'repeatable read read only');
  }
}
