import { type DynamicModule, Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { Config } from './config.ts';
import { Database, SESSION_OPTIONS } from './database/database.ts';
import { Backlog } from './jobs/backlog.ts';
import { Jobs } from './jobs/jobs.ts';
import { Workers } from './jobs/workers.ts';
import { Scratch } from './storage/scratch.ts';
import { Storage } from './storage/storage.ts';
import { Threads } from './threads/threads.ts';

/** What is opened before the application starts and closed after it has stopped. */
export interface Platform {
  config: Config;
  database: Database;
  jobs: Jobs;
  threads: Threads;
  scratch: Scratch;
  storage: Storage;
}

@Module({})
export class PlatformModule {
  static of({ config, database, jobs, threads, scratch, storage }: Platform): DynamicModule {
    const providers = [
      { provide: Config, useValue: config },
      { provide: Database, useValue: database },
      { provide: Jobs, useValue: jobs },
      { provide: Threads, useValue: threads },
      { provide: Scratch, useValue: scratch },
      { provide: Storage, useValue: storage },
      Backlog,
      Workers,
    ];
    const entities = TypeOrmModule.forRoot({
      type: 'postgres',
      url: database.url,
      autoLoadEntities: true,
      poolSize: 4,
      extra: { options: SESSION_OPTIONS },
    });
    return {
      module: PlatformModule,
      global: true,
      imports: [DiscoveryModule, entities],
      providers,
      exports: providers,
    };
  }
}
