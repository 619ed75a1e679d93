// Saved links replay random runs, so these numbers must never change.

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * A random 32-bit number for one move of one placement. It is a hash, with MurmurHash3's mixing
 * constants, and not a stream: so a checkpoint has no generator to save.
 */
export function seededHash(seed: number, placement: number, move: number): number {
  const run = scramble((seed + 0x9e3779b9) | 0) ^ Math.floor(placement / 2 ** 32);
  return scramble(scramble(run ^ scramble(placement | 0)) ^ Math.imul(move, 0x9e3779b9)) >>> 0;
}
