import type { Settings } from '../../settings/settings.dto.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client } from '../client.ts';
import { print, printTable } from '../output.ts';

interface Options extends ClientOptions {
  acceptThreshold?: string;
  timeZone?: string;
  dayStart?: string;
  publicationDelay?: string;
}

function printSettings({ acceptThreshold, timeZone, dayStartHour, publicationDelayHours: delay }: Settings): void {
  printTable(
    ['setting', 'value'],
    [
      ['accept threshold', String(acceptThreshold)],
      ['time zone', timeZone],
      ['day start', `${String(dayStartHour).padStart(2, '0')}:00`],
      ['publication delay', delay === null ? 'off' : `${delay} hours`],
    ],
  );
}

export const settingsCommand = clientCommand('settings')
  .description('show or change the settings of the warehouse')
  .option('--accept-threshold <loc>', 'the least LOC that is accepted without review')
  .option('--time-zone <zone>', 'the zone of the reporting day, such as Europe/London')
  .option('--day-start <hour>', 'the hour at which the reporting day starts, such as 6 or 06:00')
  .option('--publication-delay <hours>', 'how long a day waits for its expected feeds, or "off"')
  .action(async (options: Options) => {
    const client = new Client(options);
    const change = {
      acceptThreshold: options.acceptThreshold,
      timeZone: options.timeZone,
      dayStartHour: options.dayStart?.replace(/:00$/, ''),
      publicationDelayHours: options.publicationDelay === 'off' ? null : options.publicationDelay,
    };
    const settings = Object.values(change).some((value) => value !== undefined)
      ? await client.send<Settings>('PATCH', '/v1/settings', { wait: true }, change)
      : await client.get<Settings>('/v1/settings');
    print(options, settings, printSettings);
  });
