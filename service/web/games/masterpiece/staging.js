// How Masterpiece's events are staged, and where its replay's turns and marks lie.

import { h, times } from "../../lib/dom.js";
import { picture } from "../../parts/pictures.js";
import { nameOf } from "../../parts/seats.js";
import { announce, fly, sound, toss, turnUp, twoSided, walk } from "../../staging/cues.js";
import { millions } from "./money.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const NOTABLE = new Set(["auction_won", "painting_bought", "painting_sold", "painting_inherited"]);
const EASEL = ".easel";

const die = (pips) => h("svg.tossed", { viewBox: "0 0 46 46" },
  h("rect", { width: 46, height: 46, rx: 8, fill: "#f9f4e6" }),
  PIPS[pips - 1].map((spot) => h("circle", { cx: 12 + 11 * (spot % 3), cy: 12 + 11 * Math.floor(spot / 3), r: 4.6, fill: "#23201b" })));

const purse = (seat) => (seat === null ? ".bank" : `[data-watch="cash-${seat}"]`);
const pay = (from, to, sum) => fly(h("span.coin", "$"), purse(from), purse(to), { count: sum / 1_000_000, sound: "coins" });

const paintingOf = ({ players, gone }, id) =>
  [...players.flatMap(({ paintings }) => paintings), ...gone].find((painting) => painting.id === id);

function party({ view, me, live }, seat) {
  if (seat === null) return "the bank";
  return live && seat === me ? "you" : h("bdi", nameOf(view.seats, seat));
}

function hammer(scene, title, id, words, mine) {
  const painting = paintingOf(scene.state, id);
  const art = painting && picture(scene.state.deck, painting);
  return announce({ title, words, art, mine, over: EASEL }, "gavel");
}

function sale(scene, id, buyer, seller, price) {
  const words = ["To ", party(scene, buyer), " for ", h("b", price ? millions(price) : "nothing"),
    seller !== null && [", from ", party(scene, seller)]];
  const mine = scene.me !== null && [buyer, seller].includes(scene.me);
  return [hammer(scene, "Sold!", id, words, mine), pay(buyer, seller, price)];
}

const bought = ({ seat, painting, seller, price }, scene) => sale(scene, painting, seat, seller, price);

/** The event holds a value only for a viewer who may know it. */
function turnCard({ seat, painting: id, card, value }, scene) {
  if (value === null) return null;
  const face = card ?? value;
  const mine = seat === scene.me;
  const verdict = value ? ["is worth ", h("b", millions(value))] : "is a forgery";
  return [
    announce({
      title: mine && scene.live ? "Your card" : "The card",
      words: [h("i", paintingOf(scene.state, id)?.title ?? "The painting"), " ", verdict],
      art: twoSided(h("span.value-card", "?"), h("span.value-card", { class: !face && "dud" }, face ? millions(face) : "Forgery")),
      mine,
      over: EASEL,
    }, value ? "card" : "dud"),
    turnUp(`[data-watch="worth-${id}"]`),
  ];
}

function roll({ seat, pips, position }, { state: { ring, players } }) {
  const space = (step) => `[data-space="${(position - pips + step + ring.length) % ring.length}"]`;
  // When AI is fast, the pawn may have moved on again.
  return [toss(die(pips), ".die"), players[seat].position === position && walk(`pawn-${seat}`, times(pips + 1, space))];
}

/** A round begins whenever the turn comes back to the seat that went first. */
function turns(events) {
  const begun = events.filter(({ data }) => data.type === "turn_began" || data.type === "turn_missed");
  let round = 0;
  return begun.map(({ version, data }) => ({ version, round: (round += Number(data.seat === begun[0].data.seat)) }));
}

export const staging = {
  cues: {
    die_rolled: roll,
    bid_placed: () => sound("bid"),
    auction_won: bought,
    painting_bought: bought,
    painting_sold: ({ seat, painting, price }, scene) => sale(scene, painting, null, seat, price),
    auction_failed: ({ painting, seller }, scene) =>
      hammer(scene, "No sale", painting, seller === null ? "It leaves the game" : ["It stays with ", party(scene, seller)]),
    painting_inherited: ({ seat, painting }, scene) => hammer(scene, "Inherited", painting, ["By ", party(scene, seat)]),
    value_card_drawn: turnCard,
    painting_appraised: turnCard,
    cash_collected: ({ seat, amount }) => pay(null, seat, amount),
    penalty_paid: ({ seat, amount }) => pay(seat, null, amount),
    masterpiece_scored: () => [turnUp(".collection .worth"), sound("fanfare")],
  },
  mayCover: ({ decision }) => decision.kind === "roll",
  counted: (key) => key.startsWith("cash-"),
  notable: ({ type }) => NOTABLE.has(type),
  turns,
};
