import { h } from "../../lib/dom.js";
import { moveButton, numberOffer, offerControl } from "../../parts/offers.js";
import { picture } from "../../parts/pictures.js";
import { disc } from "../../parts/seats.js";
import { collections } from "./collections.js";
import { millions } from "./money.js";
import { ring } from "./ring.js";
import { saleroom } from "./saleroom.js";

export { actor, news } from "./news.js";

export const tagline = "Bid for famous paintings whose worth only their owners know. Some are forgeries.";
export const usualSeats = 4;
export const aiDelay = 0.9;
export const score = millions;
export const amount = millions;
export const hiddenOptions = ["overbid"]; // No control here makes a bid beyond the bidder's cash.

const EDITIONS = {
  standard: {
    cash: "$1.5M",
    cards: "A painting with no card is unvalued, and worth nothing until it gets one.",
    bank: "Buy from Bank sells the next painting for $1M, with no value card.",
    collect: "for an unvalued painting of yours",
    end: "The game closes soon after the last painting leaves the bank",
  },
  "high-stakes": {
    cash: "$15M",
    cards: "A painting’s cards add up, but one forgery spoils them all.",
    bank: "Buy from Bank sells the next painting with a value card, for the $2.5M to $4M that its space shows.",
    collect: "for any painting of yours, while the bank has cards to spare",
    end: "The game closes with the turn in which the last painting leaves the bank",
  },
};

export function howToPlay({ edition = "standard" }) {
  const { cash, cards, bank, collect, end } = EDITIONS[edition];
  return [
    ["The aim", `End with the largest fortune: your cash, plus the values of your paintings. You begin with ${cash} and one painting.`],
    ["Values", `A value card is worth up to $10M, or shows its painting to be a forgery. Only the owner sees it. ${cards}`],
    ["Your turn", "Roll, move round the ring, and do what the space says."],
    ["Auctions", "The bank auctions its next painting, with a value card. In a Private Auction the next player picks one of yours to go under the hammer. Bids open at $1M and rise by $0.5M; a pass is final."],
    ["Buying", `${bank} Inherit gives it away, with a card. Buy from Player lets you take anyone’s painting, value unseen, for $3.5M.`],
    ["Selling", "Sell to Bank pays a painting’s true value. A Forced Sale pays $3.5M whatever it is worth: a fine place for a forgery."],
    ["Collect", `Take $3M, or draw a value card ${collect}.`],
    ["The end", `${end}, and all values are shown.`],
  ];
}

export function cover(deck) {
  const painting = deck?.paintings.find(({ id }) => id === "great-wave") ?? deck?.paintings[0];
  return painting && picture(deck.id, painting);
}

export function board(scene) {
  const parts = [ring(scene, saleroom(scene)), collections(scene)];
  return scene.view.result ? parts.reverse() : parts; // At the end, the values are the news.
}

/** The auction in which this seat can still bid, for a limit. */
export function lot({ auction, players, terms }, me) {
  if (!auction?.bidders.includes(me)) return null;
  const [min, { cash }, { step }] = [auction.lowest_bid, players[me], terms];
  const { id, title } = auction.painting;
  return cash >= min ? { key: `${id} ${auction.seller}`, name: title, min, max: cash - (cash % step), step } : null;
}

const LOT = [".saleroom", ".lot"];
const SUBJECTS = { bid: LOT, buy_from_bank: LOT, roll: [".turn-note", ".space.landed"] };
export const subject = ({ decision }) => SUBJECTS[decision.kind];

function control(scene, offer) {
  if (offer.vary?.kind === "number") return numberOffer(scene, offer, millions);
  const { players, deck } = scene.state;
  const named = ({ id }) => id === offer.command.painting;
  const owner = players.findIndex((player) => player.paintings.some(named));
  if (owner < 0) return offerControl(scene, offer);
  return moveButton(scene, offer.command, [
    h("span.thumb", picture(deck, players[owner].paintings.find(named), { alt: "" })),
    h("span.words", offer.label),
    owner !== scene.me && disc(scene.view.seats, owner),
  ]);
}

const passes = (offer) => offer.command.type === "pass";

// A bid has only the two controls, so Pass stays beside Bid.
export const decline = (scene) => scene.decision.kind !== "bid" &&
  scene.decision.offers.filter(passes).map((offer) => offerControl(scene, offer));

export function controls(scene) {
  const { decision, state, me } = scene;
  return [
    ["bid", "buy_from_bank", "buy_from_player"].includes(decision.kind) &&
      h("p.help", `You have ${millions(state.players[me].cash)} in cash.`),
    decision.offers.filter((offer) => !passes(offer)).map((offer) => control(scene, offer)),
    decision.kind === "bid" && decision.offers.filter(passes).map((offer) => control(scene, offer)),
  ];
}
