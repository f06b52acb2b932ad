// The offers, in groups: the way to play by keyboard, and to what the board does not show.

import { h } from "../../lib/dom.js";
import { select } from "../../parts/frame.js";
import { offerButton } from "./offer-button.js";
import { EXECUTIVE } from "./outcomes.js";
import { spotsOf } from "./spots.js";
import { PLACES } from "./words.js";

// In the order shown. Offers of any other type come first, under no heading.
const GROUPS = new Map([
  ["visit_location", "Move"],
  ["discover_artist", "Discover an artist"],
  ["buy_work", "Buy a work"],
  ["sell_work", "Sell a work"],
  ["sign_contract", "Sign a contract"],
  ["refresh_contracts", null],
  ["promote_artist", "Promote an artist"],
  ["hire_assistants", "Hire assistants"],
  ["take_reputation", "Take a reputation tile"],
  ["bid_at_market", "Bid for a renowned work"],
  ["use_ticket", "Executive action: tickets"],
  ["use_contract", "Executive action: a contract’s bonus"],
]);
const slotWords = (slot, { state, me }) =>
  `Slot ${slot + 1}, ${state.players[me].contracts[slot] ? "over a flipped one" : "for a ticket"}`;
// These offers come once for each value of a field, so that field is chosen first.
const FIRST_CHOICES = {
  visit_location: {
    field: "leave",
    question: "Leave an assistant?",
    words: (source) => (source ? `From the ${PLACES[source]}` : "No"),
  },
  sign_contract: { field: "slot", question: "Into", words: slotWords },
};
const DECLINING = new Set(["skip_action", "finish_turn", "decline_kick_out", "keep_tickets"]);
const LONG_GROUP = 4;

/** The offers that agree with the first choice, if their type has one. */
function narrowed(scene, type, offers) {
  const { field, question, words } = FIRST_CHOICES[type] ?? {};
  const valueOf = ({ command }) => command[field] ?? null;
  const values = [...new Set(offers.map(valueOf))];
  const value = values.includes(scene.draft[type]) ? scene.draft[type] : values[0];
  const chooser = values.length > 1 && h("label.first-choice", question,
    select(values.map((one) => [one, words(one, scene)]), value, (one) => (scene.draft[type] = one)));
  return [chooser, offers.filter((offer) => valueOf(offer) === value)];
}

/** A long group starts folded if it would bury another. What the question asks for comes first. */
function group(scene, type, all, others) {
  const [chooser, offers] = narrowed(scene, type, all);
  const buttons = h("div.offers", { key: type },
    chooser, offers.map((offer) => offerButton(scene, offer)));
  const heading = GROUPS.get(type);
  if (!heading || (type === "visit_location" && !others.length)) return buttons;
  const buries = others.some((other) => EXECUTIVE.has(type) || !EXECUTIVE.has(other));
  const open = !buries || offers.length <= LONG_GROUP;
  return h("details.group", { key: `${type} ${open}`, open },
    h("summary.eyebrow", `${heading} (${offers.length})`), buttons);
}

const declines = ({ command }) => DECLINING.has(command.type);

export const decline = (scene) =>
  scene.decision.offers.filter(declines).map((offer) => offerButton(scene, offer));

export function controls(scene) {
  const { decision, me } = scene;
  const shown = decision.offers.filter((offer) => !declines(offer));
  const rank = (type) => [...GROUPS.keys()].indexOf(type);
  const types = [...new Set(shown.map(({ command }) => command.type))].sort((a, b) => rank(a) - rank(b));
  const besides = (type) => types.filter((other) => other !== type && GROUPS.get(other));
  const pointing = decision.offers.some((offer) => spotsOf(offer, me).length);
  return [
    pointing && h("p.help", "Choose an outlined part of the board, or below."),
    types.map((type) =>
      group(scene, type, shown.filter(({ command }) => command.type === type), besides(type))),
  ];
}
