// Sounds, made by the browser's own oscillators. They are off until a player turns them on.

import { h } from "../lib/dom.js";
import { changing } from "../lib/page.js";
import { storeWantsSound, wantsSound } from "../lib/storage.js";

const LOUDNESS = 0.14;
const REST_SECONDS = 0.25; // Before the same sound comes again, or fast AI would make a din.

// A waveform, and its notes as [hertz, start, length], in seconds.
const SOUNDS = {
  turn: ["sine", [587, 0, 0.25], [880, 0.12, 0.45]],
  die: ["triangle", [420, 0, 0.04], [310, 0.09, 0.04], [380, 0.2, 0.04], [260, 0.28, 0.07]],
  step: ["triangle", [240, 0, 0.08]],
  bid: ["sine", [660, 0, 0.1]],
  gavel: ["triangle", [170, 0, 0.1], [130, 0.16, 0.22]],
  coins: ["sine", [1976, 0, 0.09], [2637, 0.07, 0.25]],
  card: ["sine", [392, 0.3, 0.1], [784, 0.42, 0.3]],
  dud: ["triangle", [294, 0.3, 0.2], [208, 0.5, 0.45]],
  reveal: ["triangle", [220, 0, 0.25], [262, 0.16, 0.25], [311, 0.32, 0.6]],
  fanfare: ["triangle", [523, 0, 0.15], [659, 0.12, 0.15], [784, 0.24, 0.15], [1047, 0.36, 0.6]],
};

let audio = null;
const lastPlayed = new Map();

/** A browser lets a page sound only after a press. */
function wake() {
  if (!wantsSound()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

addEventListener("click", wake);
addEventListener("keydown", wake);

export function play(name, delayMs = 0) {
  if (!audio || !wantsSound()) return;
  const start = audio.currentTime + delayMs / 1000;
  if (Math.abs(start - lastPlayed.get(name)) < REST_SECONDS) return;
  lastPlayed.set(name, start);
  const [type, ...notes] = SOUNDS[name];
  for (const [frequency, after, length] of notes) {
    const [tone, volume] = [new OscillatorNode(audio, { type, frequency }), new GainNode(audio, { gain: 0 })];
    const at = start + after;
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(LOUDNESS, at + 0.005)
      .exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

function toggle() {
  storeWantsSound(!wantsSound());
  wake();
  play("turn");
}

export function soundButton() {
  const on = wantsSound();
  return h("button.link.sound", { "aria-label": "Sound", "aria-pressed": on, title: on ? "Sound is on" : "Sound is off",
    onclick: changing(toggle) },
    h("svg", { viewBox: "0 0 20 16", "aria-hidden": true },
      h("path", { d: "M1 5.5h3l4-3.5v12l-4-3.5H1z", fill: "currentColor" }),
      h("path", { d: on ? "M11.5 5q2.5 3 0 6M14.5 2.5q4.5 5.5 0 11" : "m12 5 6 6m0-6-6 6" })));
}
