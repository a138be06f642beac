import { Body, Controller, Get, Patch } from '@nestjs/common';
import { ROLES } from '../auth/roles.ts';
import { Route } from '../auth/route.ts';
import { Database } from '../platform/database/database.ts';
import { Wait, type Waiting } from '../platform/http/waiting.ts';
import { Backlog } from '../platform/jobs/backlog.ts';
import { Settings, SettingsChange } from './settings.dto.ts';
import { changeSettings, readSettings } from './settings.ts';

@Controller('v1/settings')
export class SettingsController {
  constructor(
    private readonly database: Database,
    private readonly backlog: Backlog,
  ) {}

  @Get()
  @Route('Show the settings of the warehouse', { roles: ROLES, returns: Settings })
  show(): Promise<Settings> {
    return readSettings(this.database);
  }

  @Patch()
  @Route('Change settings; a new zone or day start rebuilds the totals first', { roles: [], returns: Settings })
  async change(@Body() change: SettingsChange, @Wait() waiting: Waiting): Promise<Settings> {
    await this.database.transaction((tx) => changeSettings(tx, change));
    await this.backlog.follow(waiting);
    return readSettings(this.database);
  }
}
