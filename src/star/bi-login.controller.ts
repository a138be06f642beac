import { Controller, Get, Header, Post } from '@nestjs/common';
import { Route } from '../auth/route.ts';
import { Database } from '../platform/database/database.ts';
import { describeLogin, establishLogin, rotateLogin } from './bi-login.ts';
import { refreshViews } from './refresh-views.ts';
import { BiLogin } from './star.dto.ts';

@Controller('v1/bi-login')
export class BiLoginController {
  constructor(private readonly database: Database) {}

  @Get()
  @Header('cache-control', 'no-store')
  @Route('Give the read-only database login for BI tools', { roles: [], returns: BiLogin })
  async get(): Promise<BiLogin> {
    await refreshViews(this.database);
    return describeLogin(this.database, await establishLogin(this.database, 'saved'));
  }

  @Post('rotate')
  @Route('Change its password, and end its sessions', { roles: [], returns: BiLogin })
  async rotate(): Promise<BiLogin> {
    return describeLogin(this.database, await rotateLogin(this.database));
  }
}
