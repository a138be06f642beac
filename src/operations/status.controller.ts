import { Controller, Get } from '@nestjs/common';
import { ROLES } from '../auth/roles.ts';
import { Route } from '../auth/route.ts';
import { Database, sql } from '../platform/database/database.ts';
import { Dictionary, Flag } from '../platform/http/fields.ts';
import { Workers } from '../platform/jobs/workers.ts';

class Health {
  @Flag('Always true; a process that is not well answers 503 or not at all.')
  ok!: boolean;
}

class Status {
  @Flag('True when no work is waiting or running.')
  idle!: boolean;

  @Dictionary('How much work of each kind is waiting or running.', 'number')
  pending!: Record<string, number>;
}

@Controller()
export class StatusController {
  constructor(
    private readonly database: Database,
    private readonly workers: Workers,
  ) {}

  @Get('health')
  @Route('Readiness: the process answers and reaches its database', { roles: 'public', returns: Health })
  async ready(): Promise<Health> {
    await this.database.run(sql`select`);
    return { ok: true };
  }

  @Get('health/live')
  @Route('Liveness: the process answers', { roles: 'public', returns: Health })
  live(): Health {
    return { ok: true };
  }

  @Get('v1/status')
  @Route('Tell whether work is waiting or running', { roles: ROLES, returns: Status })
  async status(): Promise<Status> {
    const pending = await this.workers.pendingCounts();
    return { idle: !Object.values(pending).some(Boolean), pending };
  }
}
