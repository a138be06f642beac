import { type Queryable, type Sql, sql } from '../platform/database/database.ts';
import { notFound, Problem } from '../platform/problem.ts';
import { timeAfter } from './cron.ts';
import { runsOf } from './schedule-runs.ts';
import type { NewSchedule, Schedule } from './schedules.dto.ts';

const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_.:-]{0,99}$/u;

/** `rest` is what follows `from schedule`. */
export async function findSchedules(database: Queryable, rest: Sql): Promise<Schedule[]> {
  const schedules = await database.rows<Schedule>(sql`
    select name, task, report, cron, time_zone as "timeZone", next_run_at is null as paused, next_run_at as "nextRunAt"
    from schedule ${rest}`);
  for (const schedule of schedules) schedule.lastRun = (await runsOf(database, schedule.name, 1))[0] ?? null;
  return schedules;
}

export async function getSchedule(database: Queryable, name: string): Promise<Schedule> {
  const [schedule] = await findSchedules(database, sql`where name = ${name}`);
  if (!schedule) throw notFound(`schedule "${name}"`);
  return schedule;
}

export async function saveSchedule(database: Queryable, name: string, schedule: NewSchedule): Promise<void> {
  const { task, report = null, cron, timeZone = null, paused = false } = schedule;
  if (!NAME.test(name)) {
    throw new Problem('invalid', 'invalid', 'A schedule needs a name of up to 100 letters, digits and _ . : -');
  }
  if ((task === 'report') !== (report !== null)) {
    throw new Problem('invalid', 'invalid', 'report is needed for the task "report", and only for it.');
  }
  if (report !== null && !(await database.exists(sql`select from report where name = ${report}`))) {
    throw notFound(`saved report "${report}"`);
  }
  const { zone, now } = await database.one<{ zone: string; now: Date }>(sql`
    select coalesce(${timeZone}, time_zone) as zone, now() from warehouse`);
  const next = timeAfter(cron, zone, now);
  // Saving the same times again, as a deployment does, must not drop a run that is due.
  await database.run(sql`
    insert into schedule as saved (name, task, report, cron, time_zone, next_run_at)
    values (${name}, ${task}, ${report}, ${cron}, ${timeZone}, ${paused ? null : next})
    on conflict (name) do update
    set task = excluded.task, report = excluded.report, cron = excluded.cron, time_zone = excluded.time_zone,
      next_run_at = case
        when ${!paused} and saved.next_run_at is not null
          and (saved.cron, saved.time_zone) is not distinct from (excluded.cron, excluded.time_zone)
        then saved.next_run_at else excluded.next_run_at
      end`);
}
