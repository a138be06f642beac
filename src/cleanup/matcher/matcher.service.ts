import { Injectable, Module } from '@nestjs/common';
import type { Match, Reference, SearchHit, SearchOptions } from '../../matching/index.ts';
import { Threads } from '../../platform/threads/threads.ts';
import matchTask from './match.task.ts';
import searchTask from './search.task.ts';

/** The service's matcher, on the master and the model as they are now. It stores nothing. */
@Injectable()
export class MatcherService {
  constructor(private readonly threads: Threads) {}

  /** Matches in the references' order. With an authority, its aliases, decisions and profile apply, as in cleanup. */
  match(references: Reference[], authority?: string): Promise<Match[]> {
    return this.threads.run(matchTask, { references, authority }, 'resident');
  }

  search(query: string, options: SearchOptions = {}): Promise<SearchHit[]> {
    return this.threads.run(searchTask, { query, options }, 'resident');
  }
}

@Module({ providers: [MatcherService], exports: [MatcherService] })
export class MatcherModule {}
