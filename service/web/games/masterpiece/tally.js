// The whole mix of value cards, with those that the viewer has seen struck out.

import { aside, h } from "../../lib/dom.js";
import { figure } from "../../lib/words.js";
import { millions, roughly } from "./money.js";

function mix({ value_cards, seen_cards }) {
  const left = [...seen_cards];
  return value_cards.map((value) => ({ value, seen: left[0] === value && left.splice(0, 1).length > 0 }));
}

export const unseenCount = ({ value_cards, seen_cards }) => value_cards.length - seen_cards.length;

function card({ value, seen }, undrawn) {
  const where = seen ? "You have seen this card, so nobody can draw it any more."
    : undrawn ? "This card is in the deck." : "This card is in the deck, or on a painting whose value you have not seen.";
  const name = value ? `${millions(value)} card` : "Forgery";
  return h("li", { class: [seen && "seen", !value && "forgery"],
    "data-explain": `${name}: ${value ? "" : "It makes a painting worth nothing. "}${where}` },
    value ? figure(value / 1_000_000) : "Fake", seen && aside(", seen"));
}

export const valueCards = (state) =>
  h("ul.value-cards", { "aria-label": "Value cards, in millions" }, mix(state).map((one) => card(one, state.undrawn)));

export function tally({ state, view }) {
  const { undrawn, unseen_mean } = state;
  const which = !undrawn ? "that you have not seen" : view.result ? "never drawn" : "still in the deck";
  return h("section.tally",
    h("div.tally-head", { "data-explain": "Value cards: Every card in the game, in millions. You have seen those that are struck out: on a painting that you own or once owned, or by the price of a sale to the bank." },
      h("h2.eyebrow", "Value cards, in $M"),
      unseen_mean === null ? h("p", "All have been seen")
        : h("p", h("b", { "data-watch": "unseen-cards" }, unseenCount(state)), ` ${which}, worth `,
          h("b", roughly(unseen_mean)), " on average")),
    valueCards(state));
}
