import { Config } from '../platform/config.ts';
import { type OpenDatabase, openDatabase } from '../platform/database/open-database.ts';
import { requireCurrentSchema } from '../platform/database/schema-version.ts';

/** Opens the database for a command that works beside the service, or while it is stopped. */
export async function visitDatabase(config = new Config()): Promise<OpenDatabase> {
  const opened = await openDatabase(config, 'visit');
  try {
    await requireCurrentSchema(opened.database);
    return opened;
  } catch (error) {
    await opened[Symbol.asyncDispose]();
    throw error;
  }
}
