// What a newcomer reads before taking a seat, since the hourglass turns as soon as the game starts.

import { h } from "../../lib/dom.js";
import { span } from "./words.js";

const SHAPES = {
  hill: "M5 24l8-13 5 7 3-3 6 9z",
  sun: "M16 8a7 7 0 1 0 .01 0z",
  house: "M8 24V14l8-7 8 7v10z",
  star: "M16 5l3 7h7l-6 5 3 8-7-5-7 5 3-8-6-5h7z",
  moon: "M20 6a9 9 0 1 0 4 14 9 9 0 0 1-4-14z",
};

function sketch(caption, shapes, sought) {
  const frame = (shape, place) => h("g", { class: shape === sought && "sought", transform: `translate(${2 + place * 37} 2)` },
    h("rect", { width: 32, height: 30 }), h("path", { d: SHAPES[shape] }));
  return h("li", h("svg", { viewBox: "0 0 110 34", "aria-hidden": true }, shapes.map(frame)), caption);
}

export function briefing({ lineup, scoring, study, hourglass_seconds }, underWay) {
  const stolen = lineup === "stolen";
  const time = span(hourglass_seconds);
  return h("div.briefing",
    h("ol.sketches",
      sketch("Study the wall", ["hill", "sun", "house"]),
      sketch("The thief swaps, unseen", ["hill", "star", "house"], "star"),
      stolen ? sketch("Mark what was stolen", ["moon", "sun", "star"], "sun")
        : sketch("Mark what is new", ["house", "hill", "star"], "star")),
    h("p", "Each player is the thief for one round, and a detective in the others. Most points win."),
    h("section", h("h3", "As a detective"),
      h("p", `Memorise 24 paintings in ${time}. The wall then goes dark, and you get a row of 8. Mark up to 3 that `,
        h("b", stolen ? "were on the wall" : "were not on the wall"), ".")),
    h("section", h("h3", "As the thief"),
      h("p", `Steal 1 to 3 paintings. ${stolen ? "Hide them in the row, among others that nobody has seen."
        : "New ones take their places, and you hide those in the row among old ones."}`)),
    h("section", h("h3", "Points"),
      h("p", "One, two or three right marks earn 1, 3 or 6, and finding every theft earns 3 more. ",
        scoring === "strict" ? h("b", "Each wrong mark costs 1, and that bonus.") : "Wrong marks are free.",
        " The thief earns 1 for each theft that nobody finds.")),
    !underWay && h("p.start", study === "own_time" ? "Your hourglass waits until you choose to look."
      : "The hourglass turns as soon as every seat is taken."));
}
