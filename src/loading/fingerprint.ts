/** Spreads each bit over the whole word, as the last step of MurmurHash3 does. */
function avalanche(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** A 64-bit hash of a set of rows: the sum of their hashes, so that their order does not matter. It is stored. */
export class Fingerprint {
  private low = 0;
  private high = 0;

  /** Adds a row that is encoded in a stretch of bytes. `salt` stands for what else tells it from others. */
  addRow(bytes: DataView, start: number, end: number, salt: bigint | undefined): void {
    let low = salt ? Number(BigInt.asIntN(32, salt)) : 1;
    let high = salt ? Number(BigInt.asIntN(32, salt >> 32n)) : 2;
    for (let at = start; at < end; at += 4) {
      // The last word overlaps the one before it.
      const word = bytes.getInt32(Math.min(at, end - 4), true);
      low = Math.imul(low ^ word, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high + low, 0x27d4eb2f);
      high ^= high >>> 13;
      low = (low + high) | 0;
    }
    this.low = (this.low + avalanche(low)) | 0;
    this.high = (this.high + avalanche(high)) | 0;
  }

  addAll(other: Fingerprint): this {
    this.low = (this.low + other.low) | 0;
    this.high = (this.high + other.high) | 0;
    return this;
  }

  toString(): string {
    return String((BigInt(this.high) << 32n) | BigInt(this.low >>> 0));
  }
}
