import * as fc from 'fast-check';
import { coverDays } from '../../src/calendar/date-dimension.ts';
import { reportingDayOf } from '../../src/calendar/day-rule.ts';
import { dayBounds, reportingDays } from '../../src/calendar/reporting-day.ts';
import { Database, sql } from '../../src/platform/database/database.ts';
import { useService } from '../support/service.ts';

const HOUR = 3_600_000;
const dayNumber = (day: string) => Date.parse(day) / (24 * HOUR);

const service = useService();
let database: Database;
beforeAll(() => void (database = new Database(service.env.DATABASE_URL!)));
afterAll(() => database.close());

test.each([
  ['Europe/London', 0, '2025-03-30', 23],
  ['Europe/London', 0, '2025-10-26', 25],
  ['America/New_York', 6, '2025-03-08', 23],
  ['America/New_York', 2, '2025-03-09', 23],
  ['America/New_York', 1, '2025-11-02', 25],
  ['America/Santiago', 0, '2025-09-07', 23],
  ['Pacific/Chatham', 3, '2025-09-28', 23.25],
])('in %s from %i o’clock, %s has %d hours', (timeZone, dayStartHour, day, hours) => {
  const rule = { timeZone, dayStartHour };
  const { start, end } = dayBounds(dayNumber(day), rule);
  expect((end - start) / HOUR).toBe(hours);
  expect([start - 1, start, end - 1, end].map(reportingDays(rule))).toEqual(
    [-1, 0, 0, 1].map((n) => dayNumber(day) + n),
  );
});

test('SQL gives each moment the same reporting day', async () => {
  const timeZone = fc.constantFrom('UTC', 'Europe/London', 'America/New_York', 'Asia/Kathmandu', 'Australia/Lord_Howe');
  const changeOfClocks = fc.constantFrom('2024-03-09', '2024-03-30', '2024-04-05', '2024-10-26', '2024-11-02');
  const property = fc.asyncProperty(timeZone, fc.nat(23), changeOfClocks, async (timeZone, dayStartHour, first) => {
    const times = Array.from({ length: 576 }, (_, step) => Date.parse(first) + (step >> 1) * 900_000 - (step & 1));
    const rule = { timeZone, dayStartHour };
    const days = await database.column<string>(sql`
      select ${reportingDayOf(sql`at`, rule)} from unnest(${times.map((time) => new Date(time))}::timestamptz[]) at`);
    expect(days.map(dayNumber)).toEqual(times.map(reportingDays(rule)));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('the date dimension has both calendars, in whole years with no gap', async () => {
  await coverDays(database, '2028-06-01', '2028-06-01');
  await coverDays(database, '2022-06-01', '2022-06-02');
  await coverDays(database, '2029-01-01', '2029-01-01');
  expect(await database.column(sql`select count(*)::int from calendar_day`)).toEqual([8 * 365 + 2]);
  const longYears = sql`select distinct broadcast_year_label from calendar_day where broadcast_week_label like '%W53' order by 1`;
  expect(await database.column(longYears)).toEqual(['2023', '2028']);
  expect(await database.one(sql`select * from calendar_day where day = '2022-12-27'`)).toMatchObject({
    weekday: 2,
    week: '2022-12-26',
    week_label: '2022-W52',
    quarter_label: '2022-Q4',
    broadcast_week_label: '2023-W01',
    broadcast_month: '2022-12-26',
    broadcast_month_label: '2023-01',
    broadcast_year: '2022-12-26',
  });
  expect(await database.one(sql`select * from calendar_day where day = '2026-03-29'`)).toMatchObject({
    broadcast_month: '2026-02-23',
    broadcast_quarter: '2025-12-29',
  });
});
