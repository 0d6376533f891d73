/*
 * Entry `i` of the Walsh-Hadamard transform adds up all the terms, negating those whose index
 * shares an odd number of bits with `i`. That sign is one factor for the high bits times one for
 * the low bits. So the transform can be taken a block at a time: fix the high bits of `i`, apply
 * their sign to each term, and transform over the low bits alone. With few terms this saves the
 * passes over the high bits, and a block fits in the processor's fastest cache.
 */

/** One entry of a sparse vector. Terms with the same index add up. */
interface Term {
  readonly index: number;
  readonly value: number;
}

const BLOCK_BITS = 12;

/** 1 if the word has an even number of bits set, or else -1. */
function paritySign(word: number): number {
  word ^= word >>> 16;
  word ^= word >>> 8;
  word ^= word >>> 4;
  word ^= word >>> 2;
  word ^= word >>> 1;
  return 1 - 2 * (word & 1);
}

/** Transforms in place, two bits a pass, so the length must be a power of 4. */
function transform(block: Int32Array): void {
  const { length } = block;
  for (let stride = 1; stride < length; stride *= 4) {
    for (let start = 0; start < length; start += 4 * stride) {
      for (let at = start; at < start + stride; at++) {
        const a = block[at];
        const b = block[at + stride];
        const c = block[at + 2 * stride];
        const d = block[at + 3 * stride];
        block[at] = a + b + (c + d);
        block[at + stride] = a - b + (c - d);
        block[at + 2 * stride] = a + b - (c + d);
        block[at + 3 * stride] = a - b - (c - d);
      }
    }
  }
}

function fillBlock(block: Int32Array, terms: readonly Term[], highBits: number): void {
  block.fill(0);
  for (const { index, value } of terms) {
    block[index & (block.length - 1)] += value * paritySign(index & highBits);
  }
}

function indexOfLargest(block: Int32Array): number {
  let best = 0;
  for (let at = 1; at < block.length; at++) if (block[at] > block[best]) best = at;
  return best;
}

/** The lowest index at which the transform of a vector of 2^bits whole numbers is largest. */
export function peakOfTransform(terms: readonly Term[], bits: number): number {
  // A spare bit only repeats the entries, and a repeat is never the lowest index.
  const block = new Int32Array(2 ** Math.min(BLOCK_BITS, bits + (bits % 2)));
  let peak = { index: 0, value: -Infinity };
  for (let highBits = 0; highBits < 2 ** bits; highBits += block.length) {
    fillBlock(block, terms, highBits);
    transform(block);
    const lowBits = indexOfLargest(block);
    if (block[lowBits] > peak.value) peak = { index: highBits | lowBits, value: block[lowBits] };
  }
  return peak.index;
}
