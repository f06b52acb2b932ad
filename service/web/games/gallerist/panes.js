// A narrow screen shows one pane of the board at a time: that which the question is about, until
// the player picks another. A wide screen shows them all.

import { h } from "../../lib/dom.js";
import { changing } from "../../lib/page.js";
import { amount } from "./tokens.js";

const NAMES = {
  town: "Town", artists_colony: "Colony", sales_office: "Sales", media_center: "Media", market: "Market",
  plaza: "Plaza", you: "You", others: "Rivals",
};
const PANE_OF_KIND = {
  start: "town", move: "town", contract: "sales_office", artist: "artists_colony", auction: "market",
  ticket: "plaza", invite: "plaza", more_tickets: "plaza", after: "plaza", dismiss: "plaza",
  reputation_slot: "you", contract_back: "you", assistant: "you",
};

let picked = {};

const occasionOf = ({ view, decision }) => `${view.table} ${decision?.id}`;

function paneAsked({ state, decision, me }) {
  if (!decision) return "town";
  const place = state.phase === "kicked" && state.decider === me ? state.kicked.location : state.players[me].location;
  if (decision.kind === "boost" && place !== "media_center") return "artists_colony";
  return PANE_OF_KIND[decision.kind] ?? place ?? "town";
}

/** Gives the `pane` on show, and `only(...panes)`, the class of a part that belongs to those. */
export function panesIn(scene) {
  if (picked.occasion !== occasionOf(scene)) picked = {};
  const pane = picked.pane ?? paneAsked(scene);
  return { pane, only: (...panes) => !panes.includes(pane) && "elsewhere" };
}

export function subject(scene) {
  const [pane, mine] = [paneAsked(scene), `.gallery[data-seat="${scene.me}"]`];
  return {
    auction: ".easels",
    reputation_slot: `${mine} .reputation`,
    dismiss: `${mine} .visitors`,
  }[scene.decision.kind] ?? {
    town: ".town",
    sales_office: [`${mine} .office`, ".location.sales_office"],
    media_center: [".location.artists_colony", ".location.media_center"],
    plaza: [`${mine} .visitors`, "section.square"],
    you: `${mine} .office`,
  }[pane] ?? `.location.${pane}`;
}

export function signposts(scene) {
  const { state, me } = scene;
  const mine = state.players[me];
  const names = { ...NAMES, you: mine && NAMES.you, others: !mine ? "Galleries" : state.dummy ? "Ranks" : NAMES.others };
  const pick = (pane) => changing(({ currentTarget }) => {
    picked = { occasion: occasionOf(scene), pane };
    scene.draft.spot = null;
    requestAnimationFrame(() => currentTarget.closest(".tableau").scrollIntoView());
  });
  return h("nav.signposts", { "aria-label": "Parts of the board" },
    Object.entries(names).map(([pane, name]) => name &&
      h("button", { class: pane === "town" ? "to-town" : pane, "aria-pressed": pane === scene.pane, onclick: pick(pane) }, name,
        pane === "you" && h("span.means",
          amount("money", mine.money, `money-${me}`), amount("influence", mine.influence, `influence-${me}`)))));
}
