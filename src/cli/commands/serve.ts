import { Command, Option } from 'commander';
import { JOB_NAMES, type JobName } from '../../platform/jobs/job-names.ts';

export const serveCommand = new Command('serve')
  .description('run the API, the console, the workers and the schedules')
  .addOption(new Option('--role <role>', '"api" leaves the jobs to workers').choices(['all', 'api']).default('all'))
  .action(async ({ role }: { role: string }) => {
    const { runService } = await import('../run-service.ts');
    await runService({ http: 'api', jobs: role === 'api' ? [] : JOB_NAMES });
  });

export const workerCommand = new Command('worker')
  .description('run background jobs for a service elsewhere')
  .addOption(new Option('--queues <queue...>', 'the jobs to take (default: all)').choices(JOB_NAMES))
  .option('--health', 'answer /health and /metrics on PORT, and nothing else')
  .action(async ({ queues, health }: { queues?: JobName[]; health?: boolean }) => {
    const { runService } = await import('../run-service.ts');
    await runService({ http: health ? 'health' : 'none', jobs: queues ?? JOB_NAMES });
  });
