import { boundsOf, stampOf } from '../../src/reports/window.ts';

const UTC = { timeZone: 'UTC', dayStartHour: 0 };
const NEW_YORK = { timeZone: 'America/New_York', dayStartHour: 6 };

test.each([
  [7, 'day', '2026-05-13', '2026-05-20'],
  [2, 'week', '2026-05-04', '2026-05-18'],
  [3, 'month', '2026-02-01', '2026-05-01'],
  [1, 'quarter', '2026-01-01', '2026-04-01'],
  [1, 'year', '2025-01-01', '2026-01-01'],
] as const)('the last %i whole %s', (last, unit, fromDay, toDay) => {
  expect(boundsOf({ last, unit }, new Date('2026-05-20T13:00Z'), UTC)).toMatchObject({ fromDay, toDay });
});

test('days are reporting days, however long', () => {
  expect(boundsOf({ last: 1, unit: 'day' }, new Date('2026-03-09T09:59Z'), NEW_YORK)).toEqual({
    fromDay: '2026-03-07',
    toDay: '2026-03-08',
    fromTime: '2026-03-07T11:00:00.000Z',
    toTime: '2026-03-08T10:00:00.000Z',
  });
});

test('hours follow the zone’s clocks, also where they repeat', () => {
  const india = { timeZone: 'Asia/Kolkata', dayStartHour: 0 };
  expect(boundsOf({ last: 1, unit: 'hour' }, new Date('2026-05-20T13:10Z'), india).toTime).toBe(
    '2026-05-20T12:30:00.000Z',
  );
  expect(boundsOf({ last: 2, unit: 'quarter-hour' }, new Date('2026-11-01T06:20Z'), NEW_YORK)).toMatchObject({
    fromTime: '2026-11-01T05:45:00.000Z',
    toTime: '2026-11-01T06:15:00.000Z',
  });
  expect(stampOf({ last: 1, unit: 'hour' }, new Date('2026-05-20T13:10Z'), india)).toBe('2026-05-20T1840');
});
