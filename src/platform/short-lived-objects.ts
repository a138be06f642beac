import { setFlagsFromString } from 'node:v8';

/**
 * Once a few rows of a file or names of a master have outlived a collection, V8 would put all later ones among the
 * long-lived objects, which doubles the work of collecting them. This holds for the whole process, threads included.
 */
export const expectShortLivedObjects = (): void => setFlagsFromString('--no-allocation-site-pretenuring');
