import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Route } from '../auth/route.ts';
import { Matches, MatchRequest, SearchQuery, SearchResults } from './lookup.dto.ts';
import { Lookup } from './lookup.service.ts';
import { readReference } from './read-reference.ts';

@Controller('v1')
export class LookupController {
  constructor(private readonly lookup: Lookup) {}

  @Get('master/search')
  @Route('Search the master', { roles: ['reviewer', 'analyst'], returns: SearchResults })
  async search(@Query() query: SearchQuery): Promise<SearchResults> {
    return { items: await this.lookup.search(query), next: null };
  }

  @Post('match')
  @Route('Match references to the master, without storing them', { roles: ['reviewer'], returns: Matches })
  async match(@Body() { references, authority }: MatchRequest): Promise<Matches> {
    const read = references.map((reference, position) => readReference(reference, `references.${position}`));
    return { items: await this.lookup.match(read, authority) };
  }
}
