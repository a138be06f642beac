import { Column, CreateDateColumn, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { Dictionary, Moment, OneOf, Text } from '../platform/http/fields.ts';
import { type Role, ROLES } from './roles.ts';

@Entity('audit_entry')
export class AuditEntry {
  @Text('Its number.')
  @PrimaryGeneratedColumn('identity', { type: 'bigint' })
  id!: string;

  @Moment('When the action began.')
  @CreateDateColumn({ type: 'timestamptz' })
  at!: Date;

  @Text('The name of the key.')
  @Column('text')
  actor!: string;

  @OneOf('The role of the key.', ROLES)
  @Column('text')
  role!: Role;

  @Text('The method and route.')
  @Column('text')
  action!: string;

  @Dictionary('The request’s `params`, `query` and JSON `body`.', 'any', { nullable: true })
  @Column('jsonb', { nullable: true })
  details!: object | null;

  @Text('`done` or the code of the refusal; null if the process ended first.', { nullable: true })
  @Column('text', { nullable: true })
  outcome!: string | null;

  @Text('Finds the request in the log.', { nullable: true })
  @Column('text', { name: 'request_id', nullable: true })
  requestId!: string | null;
}
