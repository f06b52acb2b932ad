// Inside the ring: the die and the bank, the easel, and the bids.

import { h, times } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { credit } from "../../parts/pictures.js";
import { namedDisc, nameOf } from "../../parts/seats.js";
import { hung } from "./collections.js";
import { millions, worth } from "./money.js";
import { SPACES } from "./spaces.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function die(pips, key) {
  const label = pips ? `The die shows ${pips}` : "The die is not yet rolled";
  return h("div.die", { key, role: "img", "aria-label": label,
    "data-explain": "The die: This turn’s roll. The pawn moves that many spaces clockwise." },
    times(9, (spot) => h("i", { class: PIPS[pips ?? 0].includes(spot) && "pip" })));
}

function turnNote({ view, state }) {
  const { position } = state.players[state.turn];
  const landed = SPACES[state.ring[position].kind];
  const doing = { roll: "To roll", game_over: "The last turn" }[state.phase] ?? landed;
  return h("div.turn-note",
    die(state.phase === "roll" ? null : state.die, `${state.turn} ${state.phase === "roll"}`),
    h("div", h("p.seat-label", namedDisc(view.seats, state.turn)), h("p.doing", doing)));
}

function bank(state) {
  return h("div.bank", { "data-explain": "The bank: What it has yet to hand out. Once it is out of paintings the game ends: at once if every owned painting has a value card, and else within a few more turns." },
    h("h2.eyebrow", "In the bank"),
    h("p", counted(state.paintings_left, "painting")),
    h("p", counted(state.value_cards_left, "value card")),
    state.turns_left !== null && state.phase !== "game_over" &&
      h("p", h("span.tag.gold", state.turns_left ? `At most ${counted(state.turns_left, "more turn")}` : "Last turn")));
}

function easel(scene, lot) {
  if (!lot) return h("div.easel", h("p.bare", "The bank has no more paintings."));
  return h("div.easel", { key: lot.id }, h("div.stand", hung(scene, lot)));
}

function bids({ view }, auction) {
  const standing = (seat) => {
    if (seat === auction.seller) return "sells";
    if (!auction.bidders.includes(seat)) return "out";
    return auction.bids[seat] === null ? "in" : millions(auction.bids[seat]);
  };
  const state = (seat) => [
    seat === auction.high_bidder && "leads", !auction.bidders.includes(seat) && "out",
  ];
  const about = "Bids: Each player’s latest, with the highest in gold. Those who are “in” have yet to speak, and those who are “out” have passed.";
  return h("ul.bids", { "aria-label": "Bids", "data-explain": about }, view.seats.map(({ seat }) =>
    h("li.seat-label", { class: state(seat) }, namedDisc(view.seats, seat), h("b", { "data-watch": `bid-${seat}` }, standing(seat)))));
}

function placard(scene, lot) {
  const { auction } = scene.state;
  const seller = auction?.seller == null ? "the bank" : nameOf(scene.view.seats, auction.seller);
  const known = auction && auction.seller !== null && lot.value !== null;
  return h("div.lot",
    h("p.eyebrow", auction ? `Seller: ${seller}` : "Next from the bank"),
    h("h2", lot.title),
    h("p.credit", credit(lot), known && [" ", h("span.tag", worth(lot))]),
    auction && bids(scene, auction));
}

export function saleroom(scene) {
  const { state } = scene;
  const lot = state.auction?.painting ?? state.top;
  return h("div.saleroom",
    h("div.desk", turnNote(scene), bank(state)),
    easel(scene, lot),
    lot && placard(scene, lot));
}
