// The wall and the numbered row, for looking at or for picking from.

import { h, times } from "../../lib/dom.js";
import { changing } from "../../lib/page.js";
import { pickOf } from "../../parts/offers.js";
import { picture } from "../../parts/pictures.js";
import { lookWhileItHangs } from "./eyes.js";

const WALL_ROWS = 4;

export const paintingOf = (state, id) => state.paintings.find((painting) => painting.id === id);
export const shown = (state, id) => picture(state.deck, paintingOf(state, id));

const VERBS = {
  steal: ["Steal this painting", "Leave this painting"],
  arrange: ["Put it in the row", "Take it out of the row"],
  mark: ["Mark this painting", "Take my mark off"],
};
const BADGES = {
  Steal: "You will take this painting. Choose it again to leave it.",
  Stolen: "The thief took this painting from the wall.",
  New: "This painting was not in the exhibition: it took a stolen one’s place.",
  Hint: "The hint would choose this painting.",
  Chosen: "You will name this number. Choose it again to leave it.",
};

/** The viewer's half-made pick, if they are being asked for one. */
export function myPick(scene) {
  const { decision, draft, hint } = scene;
  const offer = decision?.offers[0];
  if (!offer?.vary) return null;
  const hinted = hint?.command[offer.vary.field] ?? [];
  return { offer, hinted, verbs: VERBS[decision.kind], enlarging: draft.enlarging, ...pickOf(scene, offer) };
}

const lens = () => h("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d: "M6.5 2a4.5 4.5 0 1 0 .01 0zM10 10l4.5 4.5" }));

/** A phone's wall has no room for a lens on each painting, so this makes a tap enlarge. */
export const lensSwitch = ({ draft }) => h("button.lens-switch",
  { "aria-pressed": Boolean(draft.enlarging), onclick: changing(() => (draft.enlarging = !draft.enlarging)) },
  lens(), draft.enlarging ? "Tap a painting" : "Enlarge");

function chooser(pick, member, close) {
  const onclick = () => {
    pick.toggle(member);
    close();
  };
  return pick.open(member) ? h("button.primary", { onclick }, pick.verbs[Number(pick.chosen.includes(member))])
    : h("p.help", "You have chosen as many as you may.");
}

/** With `pick`, a click toggles `member` in it and a lens opens it large; without, the click does. */
export function exhibit(state, id, { pick, member = id, badge, number, tone } = {}) {
  const painting = paintingOf(state, id);
  const enlarge = () => lookWhileItHangs(state.deck, painting, (close) => pick && chooser(pick, member, close));
  const picking = pick && !pick.enlarging;
  const props = { "aria-pressed": pick?.chosen.includes(member), "aria-disabled": picking ? !pick.open(member) : null,
    onclick: picking ? changing(() => pick.toggle(member)) : enlarge };
  const label = badge || (pick?.hinted.includes(member) && "Hint"); // The wall has no titles to find it by.
  return [
    h("button.exhibit", { ...props, class: tone, "data-once": true, "data-painting": id },
      number && h("span.number", { "data-explain": "Number: Its place in the row. Detectives mark paintings by these numbers." }, number),
      shown(state, id),
      label && h("span.badge", { class: !badge && "hinted", "data-explain": `${label}: ${BADGES[label]}` }, label)),
    pick && h("button.lens", { "aria-label": `Enlarge ${painting.title}`, onclick: enlarge }, lens()),
  ];
}

export function wall(state, ids, options = () => ({})) {
  const style = { "--columns": state.columns };
  return h("ul.hanging", { style, "aria-label": "The exhibition" },
    ids.map((id, place) => h("li", { key: place }, exhibit(state, id, options(id)))));
}

export function darkWall(state, words) {
  return h("div.dark", { "data-explain": "The dark wall: Only the thief may see the paintings now." },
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
