// Ways about a board that, on a phone, is several screens tall.

import { h } from "../../lib/dom.js";
import { amount, piece } from "./tokens.js";

const SHORT_NAMES = {
  artists_colony: "Colony", sales_office: "Sales", media_center: "Media", market: "Market",
};

const atPlace = (place) => `.location.${place}`;
const ofSeat = (seat) => `.gallery[data-seat="${seat}"]`;

export function subject({ state, decision, me }) {
  const mine = ofSeat(me);
  return {
    move: ".town",
    act: atPlace(state.players[me].location),
    kicked: atPlace(state.kicked?.location),
    contract: atPlace("sales_office"),
    artist: atPlace("artists_colony"),
    auction: ".easels",
    invite: "section.square",
    after: `${mine} .visitors`,
    dismiss: `${mine} .visitors`,
    reputation_slot: `${mine} .reputation`,
  }[decision.kind];
}

export function signposts({ state, view, me }) {
  const post = (selector, name, detail, props) => h("button",
    { ...props, onclick: () => document.querySelector(selector).scrollIntoView() },
    h("span", name), h("span.means", detail));
  const { money, influence } = state.players[me] ?? {};
  const strollers = Object.values(state.plaza).reduce((sum, count) => sum + count);
  return h("nav.signposts", { "aria-label": "Parts of the board" },
    Object.entries(SHORT_NAMES).map(([place, name]) => {
      const standing = state.pieces.find(({ location }) => location === place);
      return post(atPlace(place), name, standing && piece(view.seats, standing.owner, standing.kind),
        { class: place });
    }),
    post("section.square", "Plaza", amount("visitor", strollers)),
    me === null ? post(ofSeat(0), "Galleries")
      : post(ofSeat(me), "You", [amount("money", money), amount("influence", influence)]));
}
