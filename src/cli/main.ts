import { Command } from 'commander';

const program = new Command('goldkey').description('A self-correcting product dimension as a service');

await program.parseAsync();
