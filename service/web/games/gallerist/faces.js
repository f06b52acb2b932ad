// A portrait of each artist. They are characters of our own.

import { h, once } from "../../lib/dom.js";

const INK = "#23201b";
const fill = (d, colour) => h("path", { d, fill: colour });
const line = (d, stroke = INK, width = 1.1) =>
  h("path", { d, fill: "none", stroke, "stroke-width": width, "stroke-linecap": "round" });
const dot = (cx, cy, r, colour) => h("circle", { cx, cy, r, fill: colour });

// `back` lies behind the head, and `front` over it.
const LOOKS = {
  "blue-digital": { skin: "#f0c9a4", coat: "#12162b", back: fill("M8 30V16a12 12 0 0 1 24 0v14z", "#1fa79c"),
    front: [fill("M10 16v-5l5-4h10l5 4v5h-4v-2h-4v2h-4v-2h-4v2z", "#1fa79c"), fill("M28 8h4v4h-4z", "#f25f9c")] },
  "red-digital": { skin: "#8a5636", coat: "#3b3f8f",
    front: [fill("M11 15V5h18v10l-3-3H14z", INK), line("M9 19a11 14 0 0 1 22 0", "#f7f2e7", 1.8),
      fill("M7 17h4v8H7zM29 17h4v8h-4z", "#f25f9c")] },
  "blue-photo": { skin: "#c68d62", coat: "#4a4744", back: dot(20, 6, 5, INK),
    front: [fill("M10 20c-1-16 21-16 20 0-3-3-7-5-10-8-3 3-7 5-10 8z", INK), fill("M13 32h14v8H13z", "#d8d5cf"), dot(20, 36, 3, INK)] },
  "red-photo": { skin: "#f3d2b8", coat: "#5d6b3c",
    front: [fill("M11 13c0-10 18-10 18 0l5 2H6z", "#6b4a2b"), fill("M14 26c2-4 5-3 6-2 1-1 4-2 6 2z", "#8d8880"),
      line("M13 20a3 3 0 1 0 0-.1M21 20a3 3 0 1 0 0-.1M19 20h2")] },
  "blue-sculpture": { skin: "#6f4429", coat: "#e4ddcf", back: dot(20, 15, 13.5, INK),
    front: [fill("M10 15c3-8 17-8 20 0-6-3-14-3-20 0z", "#e5a13a"), dot(10, 26, 2, "#e5a13a"), dot(30, 26, 2, "#e5a13a")] },
  "red-sculpture": { skin: "#e3b08a", coat: "#3f6f66",
    front: [fill("M11 21c0 20 18 20 18 0-3 5-6 3-9 3s-6 2-9-3z", "#a5501f"), line("M18 27h4", "#fff"),
      line("M14 16.5h4M22 16.5h4", "#a5501f", 1.8)] },
  "blue-painting": { skin: "#e8bf94", coat: "#f7f2e7", back: fill("M9 14h22v12H9z", "#2c1c3d"),
    front: [fill("M7 14C6 4 28 1 33 10c1 4-14 2-26 4z", "#2b3f8f"), line("M20 5V2", "#2b3f8f", 2), line("M10 35h20M8 38h24", "#2b3f8f", 1.5)] },
  "red-painting": { skin: "#f5d5bd", coat: "#6b3a6e", back: [dot(11, 24, 6, "#d9d4ca"), dot(29, 24, 6, "#d9d4ca"), dot(20, 16, 12, "#d9d4ca")],
    front: [fill("M10 18C10 5 30 5 30 18c-5-1-8-3-11-6-2 3-5 5-9 6z", "#d9d4ca"), line("M27 14l8-8", "#8a5a2b", 1.6), dot(35, 6, 2, "#b8402b")] },
};

function portray(artist) {
  const { skin, coat, back, front } = LOOKS[artist];
  return h("svg.face", { class: artist.split("-")[0], viewBox: "0 0 40 40", "aria-hidden": true },
    back, fill("M4 40c1-7 7-9 16-9s15 2 16 9z", coat), fill("M17 27h6v5l-3 2-3-2z", skin),
    h("ellipse", { cx: 20, cy: 19.5, rx: 9, ry: 10.5, fill: skin }),
    dot(16, 20, 1.3, INK), dot(24, 20, 1.3, INK), line("M17 25.5q3 2.5 6 0"), front);
}

const portrayed = new Map();
export const face = (artist) => once(portrayed, artist, () => portray(artist));
