/** From this LOC a source row points to its best candidate. The accept threshold above it is a setting. */
export const PROVISIONAL_LOC = 50;
