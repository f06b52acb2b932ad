// A small picture for each work, the same whenever that work is shown.

import { h, once, times } from "../../lib/dom.js";
import { FORMS } from "./words.js";

const PALETTES = [
  ["#b8402b", "#e5a13a", "#5a1f1c", "#f2ddb0"],
  ["#1f4a78", "#7fb0c9", "#e9c46a", "#13263f"],
  ["#2f6b55", "#d9c78a", "#c65f3c", "#1b3a31"],
  ["#6b3a6e", "#e58f7c", "#f3d9a8", "#2c1c3d"],
];

function luckOf(id) {
  let seed = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2_147_483_647, 7);
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return Math.floor((seed / 2_147_483_647) * limit);
  };
  times(3, below); // Ids that differ by a letter start close together.
  return below;
}

const box = (x, y, width, height, fill, more) => h("rect", { x, y, width, height, fill, ...more });

const PAINTERS = {
  digital(below, colours) {
    const inks = ["#39d0c4", "#f25f9c", colours[1]];
    return [box(0, 0, 80, 60, "#12162b"), times(9, (column) => {
      const [tall, fill] = [10 + below(36), inks[below(3)]];
      return box(5 + column * 8, 30 - tall / 2 + below(9) - 4, 6, tall, fill);
    }), h("path", { d: times(14, (line) => `M0 ${3 + line * 4}h80`).join(""), stroke: "#12162b" })];
  },
  photo(below) {
    const ridge = (base, fill) => h("path", { fill,
      d: `M0 60${times(6, (step) => `L${step * 16} ${base - below(14)}`).join("")}V60z` });
    return [box(0, 0, 80, 60, "#d8d5cf"), h("circle", { cx: 16 + below(48), cy: 17, r: 6, fill: "#fff" }),
      ridge(36, "#98958f"), ridge(45, "#5d5b58"), ridge(56, "#242322"),
      box(1.5, 1.5, 77, 57, "none", { stroke: "#fff", "stroke-width": 3 })];
  },
  sculpture(below) {
    const [lean, fill] = [below(13) - 6, ["#8a5a2b", "#3f6f66", "#4a4744"][below(3)]];
    const hole = `M${40 + lean / 2} 24a4 6 0 1 0 .1 0z`;
    const body = `M34 47C${18 + below(8)} 34 ${30 + lean} 22 ${40 + lean} 7C${52 + lean} 16 ${54 + below(8)} 36 46 47z`;
    return [box(0, 0, 80, 60, "#e4ddcf"), box(0, 52, 80, 8, "#cfc6b4"), box(27, 47, 26, 13, "#fbf8f1"),
      h("path", { d: body + hole, fill, "fill-rule": "evenodd" })];
  },
  painting(below, colours) {
    const split = 18 + below(16);
    return [box(0, 0, 80, 60, colours[0]), box(6, 5, 68, split, colours[1], { rx: 2 }),
      box(6, split + 9, 68, 46 - split, colours[2], { rx: 2 }),
      h("circle", { cx: 18 + below(44), cy: split + 6, r: 7 + below(5), fill: colours[3] })];
  },
};

function paint({ id, form }) {
  const below = luckOf(id);
  return h("svg.artwork", { viewBox: "0 0 80 60", preserveAspectRatio: "xMidYMid slice",
    "data-piece": `work-${id}`, role: "img", "aria-label": `${FORMS[form]} work` },
    PAINTERS[form](below, PALETTES[below(PALETTES.length)]));
}

const painted = new Map();
export const artwork = (work) => once(painted, `${work.id} ${work.form}`, () => paint(work));
