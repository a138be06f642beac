import { Command, Option } from 'commander';
import { JOB_NAMES, type JobName } from '../../platform/jobs/job-names.ts';

export const serveCommand = new Command('serve')
  .description('run the API, the console, the workers and the schedules')
  .addOption(new Option('--role <role>', '"api" leaves the jobs to workers').choices(['all', 'api']).default('all'))
  .action(async ({ role }: { role: string }) => {
    const { runService } = await import('../run-service.ts');
    await runService({ api: true, jobs: role === 'api' ? [] : JOB_NAMES });
  });

export const workerCommand = new Command('worker')
  .description('run background jobs for a service elsewhere')
  .addOption(new Option('--queues <queue...>', 'the jobs to take (default: all)').choices(JOB_NAMES))
  .action(async ({ queues }: { queues?: JobName[] }) => {
    const { runService } = await import('../run-service.ts');
    await runService({ api: false, jobs: queues ?? JOB_NAMES });
  });
