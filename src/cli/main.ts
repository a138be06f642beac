import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { biLoginCommand } from './commands/bi-login.ts';
import { coverageCommand } from './commands/coverage.ts';
import { backupCommand, restoreCommand } from './commands/backup.ts';
import { demoCommand } from './commands/demo.ts';
import { evaluateCommand } from './commands/evaluate.ts';
import { crosswalkCommand, masterCommand } from './commands/master.ts';
import { matchCommand } from './commands/match.ts';
import { batchesCommand } from './commands/batches.ts';
import { feedCommand } from './commands/feed.ts';
import { loadCommand } from './commands/load.ts';
import { keyCommand, resetAdminKeyCommand } from './commands/key.ts';
import { aliasCommand } from './commands/alias.ts';
import { modelCommand } from './commands/model.ts';
import { reviewCommand } from './commands/review.ts';
import { savedReportCommand } from './commands/saved-report.ts';
import { scheduleCommand } from './commands/schedule.ts';
import { rebuildCommand } from './commands/rebuild.ts';
import { explainCommand, reportCommand } from './commands/report.ts';
import { settingsCommand } from './commands/settings.ts';
import { serveCommand, workerCommand } from './commands/serve.ts';
import { verifyCommand } from './commands/verify.ts';
import { runProgram } from './exit.ts';

// Commands import their heavy parts when they run, which keeps `goldkey --help` quick.
const program = new Command('goldkey').description(manifest.description).version(manifest.version);

program.commandsGroup('Run the service:');
program.addCommand(serveCommand);
program.addCommand(workerCommand);
program.addCommand(demoCommand);

program.commandsGroup('Work with a running service (GOLDKEY_URL, GOLDKEY_KEY):');
program.addCommand(masterCommand);
program.addCommand(crosswalkCommand);
program.addCommand(feedCommand);
program.addCommand(loadCommand);
program.addCommand(batchesCommand);
program.addCommand(keyCommand);
program.addCommand(reviewCommand);
program.addCommand(aliasCommand);
program.addCommand(modelCommand);
program.addCommand(reportCommand);
program.addCommand(explainCommand);
program.addCommand(rebuildCommand);
program.addCommand(settingsCommand);
program.addCommand(coverageCommand);
program.addCommand(scheduleCommand);
program.addCommand(savedReportCommand);
program.addCommand(biLoginCommand);

program.commandsGroup('Work on files, with no service:');
program.addCommand(matchCommand);
program.addCommand(evaluateCommand);

program.commandsGroup('Look after the data (GOLDKEY_DATA_DIR or DATABASE_URL):');
program.addCommand(verifyCommand);
program.addCommand(backupCommand);
program.addCommand(restoreCommand);
program.addCommand(resetAdminKeyCommand);

await runProgram(program);
