// The wall and the numbered row, for looking at or for picking from.

import { h, times } from "../../lib/dom.js";
import { changing } from "../../lib/page.js";
import { pickOf } from "../../parts/offers.js";
import { picture } from "../../parts/pictures.js";
import { lookWhileItHangs } from "./eyes.js";

const WALL_ROWS = 4;

export const paintingOf = (state, id) => state.paintings.find((painting) => painting.id === id);
export const shown = (state, id) => picture(state.deck, paintingOf(state, id));

/** The viewer's half-made pick, if they are being asked for one. */
export function myPick(scene) {
  const offer = scene.decision?.offers[0];
  return offer?.vary ? { offer, ...pickOf(scene, offer) } : null;
}

/** With `pick`, a click toggles `member` in it; without, it opens the painting large. */
export function exhibit(state, id, { pick, member = id, badge, number, tone } = {}) {
  const props = pick
    ? { "aria-pressed": pick.chosen.includes(member), "aria-disabled": !pick.open(member),
      onclick: changing(() => pick.toggle(member)) }
    : { onclick: () => lookWhileItHangs(state.deck, paintingOf(state, id)) };
  return h("button.exhibit", { ...props, class: tone, "data-once": true, "data-painting": id },
    number && h("span.number", number),
    shown(state, id),
    badge && h("span.badge", badge));
}

export function wall(state, ids, options = () => ({})) {
  const style = { "--columns": state.columns };
  return h("ul.hanging", { style, "aria-label": "The exhibition" },
    ids.map((id, place) => h("li", { key: place }, exhibit(state, id, options(id)))));
}

export function darkWall(state, words) {
  return h("div.dark",
    h("div.hanging", { style: { "--columns": state.columns } },
      times(WALL_ROWS * state.columns, () => h("div.unlit"))),
    h("div.closed",
      h("svg", { viewBox: "0 0 120 44", "aria-hidden": true },
        h("path", { d: "M6 6q54 48 108 0M20 17l-7 11M39 27l-4 12M60 30v13M81 27l4 12M100 17l7 11" })),
      h("p", words)));
}

export function row(state, options, under = () => null) {
  return h("ol.row", { "aria-label": "The row" }, state.row.map((id, index) =>
    h("li", { key: id },
      exhibit(state, id, { number: index + 1, ...options(index + 1) }), under(index + 1, id))));
}
