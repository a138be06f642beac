import { Integer, Text } from '../platform/http/fields.ts';

export class BiLogin {
  @Text('The database server, as the service reaches it.')
  host!: string;

  @Integer('Its port.')
  port!: number;

  @Text('The database.')
  database!: string;

  @Text('A role that can read the schemas `star` and `facts`, and nothing else.')
  user!: string;

  @Text('Its password.')
  password!: string;

  @Text('All of these as one address, as psql takes it.')
  url!: string;
}
