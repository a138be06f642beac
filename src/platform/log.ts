import { pino } from 'pino';

/** Errors of database and queue clients carry connection settings and query values, so only these parts are logged. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, code: 'code' in error ? error.code : undefined, stack: error.stack };
}

/** JSON lines on standard error, which leaves standard output to what a person asked for. */
export const log = pino(
  {
    serializers: { err: describeError },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  process.stderr,
);
