import { Column, CreateDateColumn, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { Integer, Moment, Text } from '../platform/http/fields.ts';

/** OpenRefine sends no credentials, so the service's address holds a token that is good for nothing else. */
@Entity('reconcile_token')
export class ReconcileToken {
  @Integer('Its number.')
  @PrimaryGeneratedColumn('identity')
  id!: number;

  @Text('Who or what holds it.')
  @Column('text')
  name!: string;

  @Text('The source whose codes, aliases and decisions apply to its queries.', { nullable: true })
  @Column('text', { nullable: true })
  authority!: string | null;

  @Column('text', { select: false })
  hash?: string;

  @Moment('When it was made.')
  @CreateDateColumn({ name: 'created_at', type: 'timestamptz' })
  createdAt!: Date;

  @Moment('When it was revoked.', { nullable: true })
  @Column('timestamptz', { name: 'revoked_at', nullable: true })
  revokedAt!: Date | null;
}

export class NewReconcileToken {
  @Text('Who or what will hold it.', { pattern: /\S/, maxLength: 200 })
  name!: string;

  @Text('The source whose codes, aliases and decisions should apply to its queries.', { optional: true })
  authority?: string;
}

export class IssuedReconcileToken extends ReconcileToken {
  @Text('The address to give to OpenRefine, with the token in it. It is shown this once.')
  url!: string;
}
