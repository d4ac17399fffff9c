// Seeds `Math.random`, so that marks repeat.
"use strict";

/** `seed` gives a text, and is called only if a random number is ever asked for. */
function seedRandom(seed) {
  let state;
  const next = () => {
    state ??= hash(seed());
    state = (state + 0x9e3779b9) | 0;
    return mix(state) >>> 0;
  };
  Math.random = () => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
}

function hash(text) {
  let state = 1;
  for (const letter of text) state = mix(state + letter.codePointAt(0));
  return state;
}

function mix(bits) {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

module.exports = { seedRandom };
