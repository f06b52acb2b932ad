// A word on each task when a newcomer first meets it, and never while an hourglass runs.

import { hourglassOf } from "./eyes.js";

const asked = (kind) => (scene) => scene.decision?.kind === kind && !hourglassOf(scene);

export const guide = [
  { id: "look", when: asked("look"), target: null, title: "You are a detective",
    words: "You get one look at the wall. Remember what hangs there: later you must tell what the thief has changed." },
  { id: "steal", when: asked("steal"), target: ".hanging", title: "You are the thief",
    words: ({ state }) => `You earn ${state.points.missed} for each theft that nobody finds. But the more you take, the more a detective can earn.` },
  { id: "arrange", when: asked("arrange"), target: ".hanging", title: "Hide your theft in a row",
    words: ({ state }) => (state.lineup === "stolen" ? "The detectives will look for the stolen ones. Any order will do."
      : "Pick each “New” painting, and old ones that are easy to forget. They stand as you pick them, so mix them.") },
  { id: "mark", when: asked("mark"), target: ".row", title: "Find the theft",
    words: ({ state }) => `Up to three of these ${state.lineup === "stolen" ? "hung on the wall" : "are new"}. Choose them, then press Mark. The lens enlarges one.` },
];
