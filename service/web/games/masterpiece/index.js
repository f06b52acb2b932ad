import { h } from "../../lib/dom.js";
import { moveButton, numberOffer, offerControl } from "../../parts/offers.js";
import { picture } from "../../parts/pictures.js";
import { disc } from "../../parts/seats.js";
import { appraisal } from "./appraisal.js";
import { bidding } from "./bidding.js";
import { collections } from "./collections.js";
import { millions, roughly } from "./money.js";
import { ring } from "./ring.js";
import { saleroom } from "./saleroom.js";
import { tally } from "./tally.js";

export { briefing } from "./briefing.js";
export { guide } from "./guide.js";
export { actor, news } from "./news.js";
export { howToPlay, rules } from "./rules.js";
export { staging } from "./staging.js";

export const tagline = "Bid for famous paintings whose worth only their owners know. Some are forgeries.";
export const marked = "A deal, in its player’s colour";
export const usualSeats = 4;
export const aiDelay = 0.9;
export const score = millions;
export const amount = millions;
export const hiddenOptions = ["overbid"]; // No control here makes a bid beyond the bidder's cash.

export function cover(deck) {
  const painting = deck?.paintings.find(({ id }) => id === "great-wave") ?? deck?.paintings[0];
  return painting && picture(deck.id, painting);
}

export function board(scene) {
  const parts = [ring(scene, saleroom(scene)), tally(scene), collections(scene)];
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
  const painting = players[owner].paintings.find(named);
  const bare = !painting.cards && offer.command.type === "buy_from_player";
  const recalled = owner !== scene.me && !bare && appraisal(scene, painting).sign;
  return moveButton(scene, offer.command, [
    h("span.thumb", picture(deck, painting, { alt: "" })),
    h("span.words", offer.label, bare && ". It scores nothing yet", recalled && `. ${recalled}`),
    owner !== scene.me && disc(scene.view.seats, owner),
  ]);
}

const passes = (offer) => offer.command.type === "pass";

// A bid has only the two controls, so Pass stays beside Bid.
export const decline = (scene) => scene.decision.kind !== "bid" &&
  scene.decision.offers.filter(passes).map((offer) => offerControl(scene, offer));

/** What the choice turns on. */
function facts(scene) {
  const { decision: { kind }, state, me } = scene;
  if (kind === "bid") return bidding(scene);
  const cash = `You have ${millions(state.players[me].cash)}.`;
  const mean = `Unseen cards average ${roughly(state.unseen_mean)}.`;
  if (kind === "buy_from_bank" && state.edition === "standard") {
    return h("p.no-card", h("b", "With no value card it scores nothing yet. "), `You could draw one later, on a Collect space. ${cash}`);
  }
  const words = { roll: [cash], buy_from_bank: [cash, mean], buy_from_player: [cash, mean], collect: [mean] }[kind];
  return words && h("p.help.facts", words.join(" "));
}

export function controls(scene) {
  const { decision } = scene;
  return [
    facts(scene),
    decision.offers.filter((offer) => !passes(offer)).map((offer) => control(scene, offer)),
    decision.kind === "bid" && decision.offers.filter(passes).map((offer) => control(scene, offer)),
  ];
}
