import { Command, Option } from 'commander';

export interface ClientOptions {
  url?: string;
  key?: string;
  json?: boolean;
}

/** A command that calls the API. Its action passes its options to `new Client(options)`. */
export const clientCommand = (name: string): Command =>
  new Command(name)
    .addOption(new Option('--url <url>', 'the service (default: this machine, on PORT)').env('GOLDKEY_URL'))
    .addOption(new Option('--key <key>', 'an API key (default: GOLDKEY_ADMIN_KEY)').env('GOLDKEY_KEY'))
    .option('--json', 'print the answer as JSON');
