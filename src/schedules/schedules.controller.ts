import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { Route } from '../auth/route.ts';
import { Database, sql } from '../platform/database/database.ts';
import { type Page, PageOf, PageQuery, positionIn, toPage } from '../platform/http/page.ts';
import { runsOf } from './schedule-runs.ts';
import { findSchedules, getSchedule, saveSchedule } from './schedule-store.ts';
import { NewSchedule, Schedule, ScheduleRun } from './schedules.dto.ts';

@Controller('v1/schedules')
export class SchedulesController {
  constructor(private readonly database: Database) {}

  @Get()
  @Route('List the schedules', { roles: [], returns: PageOf(Schedule) })
  async list(@Query() { limit, cursor }: PageQuery): Promise<Page<Schedule>> {
    const [after = ''] = positionIn<[string]>(cursor);
    const schedules = await findSchedules(this.database, sql`where name > ${after} order by name limit ${limit + 1}`);
    return toPage(schedules, limit, ({ name }) => [name]);
  }

  @Get(':name')
  @Route('Describe a schedule', { roles: [], returns: Schedule })
  get(@Param('name') name: string): Promise<Schedule> {
    return getSchedule(this.database, name);
  }

  @Put(':name')
  @Route('Make or change a schedule', { roles: [], returns: Schedule })
  async save(@Param('name') name: string, @Body() schedule: NewSchedule): Promise<Schedule> {
    await saveSchedule(this.database, name, schedule);
    return getSchedule(this.database, name);
  }

  @Delete(':name')
  @Route('Remove a schedule and its log', { roles: [], returns: Schedule })
  async remove(@Param('name') name: string): Promise<Schedule> {
    const schedule = await getSchedule(this.database, name);
    await this.database.run(sql`delete from schedule where name = ${name}`);
    return schedule;
  }

  @Get(':name/runs')
  @Route('List a schedule’s runs, newest first', { roles: [], returns: PageOf(ScheduleRun) })
  async runs(@Param('name') name: string, @Query() { limit, cursor }: PageQuery): Promise<Page<ScheduleRun>> {
    await getSchedule(this.database, name);
    const [before] = positionIn<[number]>(cursor);
    return toPage(await runsOf(this.database, name, limit + 1, before), limit, ({ id }) => [id]);
  }
}
