// What a game may stage for an event. A cue only shows how the board came to be as it already is.
// A `place` is a CSS selector, or a list of them of which the best in view is taken.

import { h } from "../lib/dom.js";

const MOST_TOKENS = 4;
const TOKEN_GAP_MS = 70;

// `ms` is a cue's length, and `lead` how long the next one waits for it.

/** A token tumbles onto a place and lies there a moment, at that place's size. */
export const toss = (token, place) =>
  ({ ms: 1000, lead: 320, sound: "die", first: true, move: (motion, timing) => motion.toss(token, place, timing) });

/** A piece hops along places, the last of which is where it stands. */
export function walk(piece, places) {
  const ms = 110 * places.length;
  return { ms, lead: ms, first: true, piece, move: (motion, timing) => motion.walk(piece, places, timing) };
}

export function fly(token, from, to, { count = 1, sound } = {}) {
  return Array.from({ length: Math.min(Math.ceil(count), MOST_TOKENS) }, (_, index) => ({
    ms: 620, lead: TOKEN_GAP_MS, sound: index ? null : sound,
    move: (motion, timing) => motion.fly(token, from, to, timing),
  }));
}

/** All that match swell, one after another. */
export const stress = (selector) =>
  ({ ms: 600, lead: 250, move: (motion, timing) => motion.stress(selector, timing) });

/** All that match turn face up, one after another. */
export const turnUp = (selector) =>
  ({ ms: 500, lead: 200, move: (motion, timing) => motion.turnUp(selector, timing) });

/** `{title, words, art, over, mine}`. It stands `over` a place if it can, and longer if it is `mine`. */
export const announce = (banner, sound) => ({ ms: 300, lead: 260, sound, banner });

export const sound = (name) => ({ ms: 0, lead: 0, sound: name });

/** A banner's art that turns from its back to its face. */
export const twoSided = (back, face) => h("div.two-sided", h("div.face", face), h("div.back", back));
