import { SqlMigration } from './sql-migration.ts';

export class Access1799100000001 extends SqlMigration {
  readonly sql = `
    create table api_key (
      id int generated always as identity primary key,
      name text not null,
      role text not null,
      feeds text[],
      hash text not null unique,
      created_at timestamptz not null default now(),
      expires_at timestamptz,
      revoked_at timestamptz
    );

    create table audit_entry (
      id bigint generated always as identity primary key,
      at timestamptz not null default now(),
      actor text not null,
      role text not null,
      action text not null,
      details jsonb,
      outcome text,
      request_id text
    );
  `;
}
