import { randomUUID } from 'node:crypto';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

/** Tells this process from all others. Its threads inherit it, and its database connections carry it. */
export const PROCESS_NAME = (getEnvironmentData('processName') as string | undefined) ?? `goldkey-${randomUUID()}`;

setEnvironmentData('processName', PROCESS_NAME);
