import { Column, CreateDateColumn, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { Integer, Moment, OneOf, Text } from '../platform/http/fields.ts';
import { type Role, ROLES } from './roles.ts';

@Entity('api_key')
export class ApiKey {
  @Integer('Its number.')
  @PrimaryGeneratedColumn('identity')
  id!: number;

  @Text('Who or what holds it.')
  @Column('text')
  name!: string;

  @OneOf('What it may do.', ROLES)
  @Column('text')
  role!: Role;

  @Text('The only feeds that it may use.', { list: true, nullable: true })
  @Column('text', { array: true, nullable: true })
  feeds!: string[] | null;

  @Column('text', { select: false })
  hash?: string;

  @Moment('When it was made.')
  @CreateDateColumn({ name: 'created_at', type: 'timestamptz' })
  createdAt!: Date;

  @Moment('When it stops working.', { nullable: true })
  @Column('timestamptz', { name: 'expires_at', nullable: true })
  expiresAt!: Date | null;

  @Moment('When it was revoked.', { nullable: true })
  @Column('timestamptz', { name: 'revoked_at', nullable: true })
  revokedAt!: Date | null;
}
