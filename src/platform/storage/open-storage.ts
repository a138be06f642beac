import type { Config } from '../config.ts';
import { FolderStorage } from './folder-storage.ts';
import type { Scratch } from './scratch.ts';
import type { Storage } from './storage.ts';

export async function openStorage({ storageUrl, dataDir }: Config, scratch: Scratch): Promise<Storage> {
  if (!storageUrl) return new FolderStorage(dataDir);
  const { BucketStorage } = await import('./bucket-storage.ts');
  return BucketStorage.open(storageUrl, scratch);
}
