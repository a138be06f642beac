import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';

const FAILURES_A_MINUTE = 20;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/**
 * Slows the guessing of keys. An address that has tried too many wrong ones gets no verdict on any other, right or
 * wrong, for the rest of the minute. Keys that worked from it before go on working, since behind a proxy everyone
 * shares an address.
 */
@Injectable()
export class SignInLimit {
  private readonly wrongKeys = new LRUCache<string, Set<string>>({ max: 10_000, ttl: MINUTE_MS });
  private readonly proven = new LRUCache<string, true>({ max: 10_000, ttl: DAY_MS });

  /** Counts the attempt as a failure until it `succeeded`, so that a burst of guesses cannot outrun the count. */
  secondsToWait(address: string, keyHash: string): number {
    if (this.proven.has(`${address} ${keyHash}`)) return 0;
    const tried = this.wrongKeys.get(address) ?? new Set();
    if (!this.wrongKeys.has(address)) this.wrongKeys.set(address, tried);
    if (tried.size >= FAILURES_A_MINUTE && !tried.has(keyHash)) {
      return Math.max(1, Math.ceil(this.wrongKeys.getRemainingTTL(address) / 1000));
    }
    tried.add(keyHash);
    return 0;
  }

  succeeded(address: string, keyHash: string): void {
    this.wrongKeys.get(address)?.delete(keyHash);
    this.proven.set(`${address} ${keyHash}`, true);
  }
}
