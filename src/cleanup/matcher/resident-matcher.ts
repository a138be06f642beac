import { followMaster } from '../../master/gold-records.ts';
import { Matcher, type Model, shippedModel } from '../../matching/index.ts';
import { type Database, sql } from '../../platform/database/database.ts';

/** The process's one index of the master. This module is only for tasks of the resident thread. */
const resident = { matcher: new Matcher(), revision: 0, modelVersion: 0 };

let catchingUp: Promise<unknown> = Promise.resolve();

export interface CurrentMatcher {
  matcher: Matcher;
  modelVersion: number;
}

/** The matcher, with every change to the master and the model that was committed before the call. */
export function currentMatcher(database: Database): Promise<CurrentMatcher> {
  const current = catchingUp.then(() => catchUp(database));
  // The caller hears of a failure; the next caller starts afresh from the same revision.
  catchingUp = Promise.allSettled([current]);
  return current;
}

async function catchUp(database: Database): Promise<CurrentMatcher> {
  resident.revision = await followMaster(database, resident.matcher, resident.revision);
  const adopted = await database.first<{ version: number; parameters: Model | null }>(sql`
    select version, parameters from model
    where version = (select version from model_use order by id desc limit 1) and version <> ${resident.modelVersion}`);
  if (adopted) {
    resident.matcher.model = adopted.parameters ?? shippedModel;
    resident.modelVersion = adopted.version;
  }
  return { matcher: resident.matcher, modelVersion: resident.modelVersion };
}
