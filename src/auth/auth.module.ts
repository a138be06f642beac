import { Module } from '@nestjs/common';
import { APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccessGuard } from './access.guard.ts';
import { ApiKey } from './api-key.entity.ts';
import { AuditEntry } from './audit-entry.entity.ts';
import { AuditController } from './audit.controller.ts';
import { AuditInterceptor } from './audit.interceptor.ts';
import { KeysController } from './keys.controller.ts';
import { SignInLimit } from './sign-in-limit.ts';

@Module({
  imports: [TypeOrmModule.forFeature([ApiKey, AuditEntry])],
  controllers: [KeysController, AuditController],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_INTERCEPTOR, useClass: AuditInterceptor },
    SignInLimit,
  ],
})
export class AuthModule {}
