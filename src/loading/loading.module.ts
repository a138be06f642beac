import { Module } from '@nestjs/common';
import { LoadHandler } from './load.handler.ts';

@Module({ providers: [LoadHandler] })
export class LoadingModule {}
