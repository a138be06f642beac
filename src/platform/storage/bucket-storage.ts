import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { S3 } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { Problem } from '../problem.ts';
import type { Scratch } from './scratch.ts';
import { type LocalFile, Storage } from './storage.ts';

const SMALLEST_PART_BYTES = 8 * 2 ** 20;
/** S3 allows no more parts to one object. */
const MOST_PARTS = 10_000;

/** Keeps files in an S3-compatible bucket. Credentials, region and endpoint are the AWS SDK's usual settings. */
export class BucketStorage extends Storage {
  private readonly client = new S3({
    region: process.env.AWS_REGION ?? 'us-east-1',
    // Other makers' servers seldom have a host name for each bucket, or AWS's newer checksums.
    forcePathStyle: Boolean(process.env.AWS_ENDPOINT_URL),
    requestChecksumCalculation: 'WHEN_REQUIRED',
  });
  private readonly location: URL;
  private readonly scratch: Scratch;

  private constructor(location: URL, scratch: Scratch) {
    super();
    this.location = location;
    this.scratch = scratch;
  }

  /** `url` is `s3://bucket/prefix`. */
  static async open(url: string, scratch: Scratch): Promise<BucketStorage> {
    const storage = new BucketStorage(new URL(url), scratch);
    await storage.client.headBucket({ Bucket: storage.location.host }).catch((error: Error) => {
      const message = `The bucket in GOLDKEY_STORAGE_URL cannot be used (${error.name}: ${error.message}). Check its name and the AWS_ settings.`;
      throw new Problem('unavailable', 'no-storage', message);
    });
    return storage;
  }

  async put(path: string, name: string): Promise<void> {
    const partSize = Math.max(SMALLEST_PART_BYTES, Math.ceil((await stat(path)).size / MOST_PARTS));
    await new Upload({
      client: this.client,
      partSize,
      params: { ...this.object(name), Body: createReadStream(path) },
    }).done();
  }

  async read(name: string): Promise<Readable> {
    return (await this.client.getObject(this.object(name))).Body as Readable;
  }

  async fetch(name: string): Promise<LocalFile> {
    await using cleanup = new AsyncDisposableStack();
    const file = cleanup.use(await this.scratch.file());
    await pipeline(await this.read(name), createWriteStream(file.path, { mode: 0o600 }));
    cleanup.move();
    return file;
  }

  async remove(name: string): Promise<void> {
    await this.client.deleteObject(this.object(name));
  }

  private object(name: string) {
    return { Bucket: this.location.host, Key: posix.join(this.location.pathname.slice(1), name) };
  }
}
