import { changeCalendar } from '../aggregates/change-calendar.ts';
import { readDayRule } from '../calendar/day-rule.ts';
import { type Queryable, sql, type Transaction } from '../platform/database/database.ts';
import { Problem } from '../platform/problem.ts';
import { isTimeZone } from '../reading/values/zone.ts';
import type { Settings, SettingsChange } from './settings.dto.ts';

export const readSettings = (db: Queryable): Promise<Settings> =>
  db.one(sql`
    select accept_threshold as "acceptThreshold", time_zone as "timeZone", day_start_hour as "dayStartHour",
      publication_delay_hours as "publicationDelayHours"
    from warehouse`);

/** Node and PostgreSQL must mean the same by it, and they differ over offsets and names such as CET. */
async function zoneNamed(db: Queryable, name: string): Promise<string> {
  const [known] = await db.column<string>(sql`
    select name from pg_timezone_names where lower(name) = lower(${name}) and (name = 'UTC' or name like '%/%')`);
  if (known !== undefined && isTimeZone(known)) return known;
  throw new Problem('invalid', 'invalid', `timeZone must be UTC or a name such as Europe/London, not "${name}".`);
}

async function changeDayRule(tx: Transaction, { timeZone, dayStartHour }: SettingsChange): Promise<void> {
  const zone = timeZone === undefined ? undefined : await zoneNamed(tx, timeZone);
  const ruleIfChanged = async () => {
    const was = await readDayRule(tx);
    const rule = { timeZone: zone ?? was.timeZone, dayStartHour: dayStartHour ?? was.dayStartHour };
    return rule.timeZone !== was.timeZone || rule.dayStartHour !== was.dayStartHour ? rule : undefined;
  };
  // The lock waits for running loads, so it is taken only for a real change.
  if (!(await ruleIfChanged())) return;
  await tx.lock('calendar');
  const rule = await ruleIfChanged();
  if (rule) await changeCalendar(tx, rule);
}

export async function changeSettings(tx: Transaction, change: SettingsChange): Promise<void> {
  const { acceptThreshold, publicationDelayHours } = change;
  await changeDayRule(tx, change);
  if (publicationDelayHours !== undefined) {
    await tx.run(sql`update warehouse set publication_delay_hours = ${publicationDelayHours}`);
  }
  if (acceptThreshold === undefined) return;
  await tx.run(sql`
    with changed as (
      update warehouse set accept_threshold = ${acceptThreshold} where accept_threshold <> ${acceptThreshold} returning id)
    insert into cleanup_note (kind) select 'threshold' from changed`);
}
