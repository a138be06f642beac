import { Moment, OneOf, Text } from '../platform/http/fields.ts';
import { ApiKey } from './api-key.entity.ts';
import { type Role, ROLES } from './roles.ts';

export class NewKey {
  @Text('Who or what will hold it.', { pattern: /\S/, maxLength: 200 })
  name!: string;

  @OneOf('What it may do.', ROLES)
  role!: Role;

  @Text('Limits a loader’s key to these feeds.', { list: true, optional: true })
  feeds?: string[];

  @Moment('When it stops working.', { optional: true })
  expiresAt?: string;
}

export class IssuedKey extends ApiKey {
  @Text('The key itself. It is shown this once.')
  key!: string;
}
