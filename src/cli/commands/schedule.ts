import { Argument, Command } from 'commander';
import type { Page } from '../../platform/http/page.ts';
import type { Schedule, ScheduleRun } from '../../schedules/schedules.dto.ts';
import { clientCommand, type ClientOptions } from '../client-command.ts';
import { Client } from '../client.ts';
import { print, printTable } from '../output.ts';

const pathOf = (name: string) => `/v1/schedules/${encodeURIComponent(name)}`;

function printSchedules(schedules: Schedule[]): void {
  printTable(
    ['name', 'task', 'cron', 'zone', 'next run', 'last run'],
    schedules.map(({ name, task, report, cron, timeZone, nextRunAt, lastRun }) => [
      name,
      report ? `${task} ${report}` : task,
      cron,
      timeZone ?? 'reporting zone',
      nextRunAt ?? 'paused',
      lastRun?.status,
    ]),
  );
}

async function save(options: ClientOptions, name: string, schedule: object): Promise<void> {
  const saved = await new Client(options).send<Schedule>('PUT', pathOf(name), {}, schedule);
  print(options, saved, () => printSchedules([saved]));
}

const list = clientCommand('list')
  .description('list the schedules')
  .action(async (options: ClientOptions) => {
    const page = await new Client(options).get<Page<Schedule>>('/v1/schedules', { limit: 10_000 });
    print(options, page, ({ items }) => printSchedules(items));
  });

const set = clientCommand('set')
  .description('make or change a schedule')
  .argument('<name>')
  .addArgument(new Argument('<task>').choices(['rebuild', 'cleanup', 'refit', 'report']))
  .argument('<cron>', 'in quotes, such as "0 3 * * *"')
  .option('--zone <zone>', 'the zone whose clocks it follows (default: the reporting zone)')
  .option('--report <name>', 'the saved report, for the task "report"')
  .action((name: string, task: string, cron: string, options: ClientOptions & { zone?: string; report?: string }) =>
    save(options, name, { task, cron, timeZone: options.zone, report: options.report }),
  );

const pausing = (command: string, description: string, paused: boolean) =>
  clientCommand(command)
    .description(description)
    .argument('<name>')
    .action(async (name: string, options: ClientOptions) => {
      const { task, report, cron, timeZone } = await new Client(options).get<Schedule>(pathOf(name));
      await save(options, name, { task, report, cron, timeZone, paused });
    });

const remove = clientCommand('remove')
  .description('remove a schedule and its log')
  .argument('<name>')
  .action(async (name: string, options: ClientOptions) => {
    const removed = await new Client(options).send<Schedule>('DELETE', pathOf(name));
    print(options, removed, () => console.log(`Removed the schedule ${removed.name}.`));
  });

const runs = clientCommand('runs')
  .description('list a schedule’s latest runs')
  .argument('<name>')
  .action(async (name: string, options: ClientOptions) => {
    const page = await new Client(options).get<Page<ScheduleRun>>(`${pathOf(name)}/runs`);
    print(options, page, ({ items }) =>
      printTable(
        ['due', 'queued', 'task', 'status'],
        items.map(({ dueAt, queuedAt, task, status }) => [dueAt, queuedAt, task, status]),
      ),
    );
  });

export const scheduleCommand = new Command('schedule')
  .description('run rebuilds, cleanups, refits and reports at set times')
  .addCommand(list)
  .addCommand(set)
  .addCommand(pausing('pause', 'keep a schedule from running', true))
  .addCommand(pausing('resume', 'let it run again, from its next time', false))
  .addCommand(remove)
  .addCommand(runs);
