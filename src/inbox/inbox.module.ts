import { Module } from '@nestjs/common';
import { BatchesModule } from '../batches/batches.module.ts';
import { Inbox } from './inbox.ts';

@Module({ imports: [BatchesModule], providers: [Inbox] })
export class InboxModule {}
