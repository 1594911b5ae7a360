// From a deal number to the order of the cards, which never changes.

import { PACK, RANKS } from "./cards.js";

const FIRST_LONG_DEAL = 32000n;
const PACK_BY_SUIT = [..."CSHD"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {bigint} number */
export function shuffled(number) {
  const isShort = number < FIRST_LONG_DEAL;
  const pack = [...(isShort ? PACK : PACK_BY_SUIT)];
  const pickBelow = isShort ? congruential(Number(number)) : mersenneTwister(number);
  for (let step = 51; step > 0; step--) {
    const pick = pickBelow(step + 1);
    [pack[step], pack[pick]] = [pack[pick], pack[step]];
  }
  return pack.reverse();
}

/** @param {number} state */
function congruential(state) {
  return (/** @type {number} */ limit) => {
    state = (214013 * state + 2531011) % 2 ** 31;
    return (state >> 16) % limit;
  };
}

/**
 * Python's `int(Random(seed).random() * limit)`: MT19937, by Matsumoto and Nishimura.
 * @param {bigint} seed
 */
function mersenneTwister(seed) {
  const words = seededWords(seed);
  let place = 0;

  function next() {
    const joined = (words[place] & 0x80000000) | (words[(place + 1) % 624] & 0x7fffffff);
    words[place] = words[(place + 397) % 624] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    let word = words[place];
    place = (place + 1) % 624;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  return (/** @type {number} */ limit) =>
    Math.floor((((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53) * limit);
}

/** @param {bigint} seed */
function seededWords(seed) {
  const key = [];
  for (let rest = seed; rest; rest >>= 32n) key.push(Number(rest & 0xffffffffn));
  const words = new Uint32Array(624);
  /** @type {(index: number, factor: number) => number} */
  const scrambled = (index, factor) => Math.imul(words[index] ^ (words[index] >>> 30), factor);
  words[0] = 19650218;
  for (let i = 1; i < 624; i++) words[i] = scrambled(i - 1, 1812433253) + i;
  for (let step = 0; step < 624 + 623; step++) {
    const [i, j] = [1 + (step % 623), step % key.length];
    if (step < 624) words[i] = (words[i] ^ scrambled(i - 1, 1664525)) + key[j] + j;
    else words[i] = (words[i] ^ scrambled(i - 1, 1566083941)) - i;
    if (i === 623) words[0] = words[i];
  }
  words[0] = 0x80000000;
  return words;
}
