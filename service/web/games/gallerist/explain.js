// What each part of the board is, as "Title: words". Every figure comes from the view.

import { counted, listed } from "../../lib/words.js";
import { ownerName } from "./tokens.js";
import { artistName, MAKERS, PLACES, TICKET_FOR, VISITORS, WORKS } from "./words.js";

const BONUSES = {
  money: "money for the Investors and Collectors in your gallery",
  influence: "influence for the VIPs and Collectors in your gallery",
  fame: "fame for an artist, one for each Collector in your gallery",
  assistant: "your next assistant for nothing, if a desk is free",
  contract: "a contract from the Sales Office",
  plaza_any: "any visitor from the plaza, straight into your gallery",
  plaza_iv: "an Investor or VIP from the plaza, straight into your gallery",
  bag: "any visitor from the bag, straight into your gallery",
  ticket: "a ticket of any colour",
  two_tickets: "two tickets of different colours",
};
const LOCATIONS = {
  artists_colony: "Discover an artist, for a bonus and the right to buy one work at today’s price. Or buy a work, for its artist’s fame.",
  sales_office: "Sign a contract. Or sell a work on show, with a contract of its form.",
  media_center: "Promote an artist, which costs influence and adds fame. Or hire assistants.",
  market: "Send an assistant, for good, to take a reputation tile or to bid for a renowned work.",
};
const VISITOR_USES = {
  investor: "In a gallery, each raises money bonuses.",
  vip: "In a gallery, each raises influence bonuses.",
  collector: "In a gallery, each raises money and influence bonuses, and adds fame when its owner buys or promotes.",
};
const CROWDS = {
  plaza: "Plaza: Visitors wait here. A ticket brings one to your lobby, and a second into your gallery.",
  lobby: "Lobby: Visitors here open the market’s columns. A ticket brings one into the gallery, but a rival’s can draw one back to the plaza.",
  gallery: "Gallery: Visitors here set the size of bonuses. One leaves with each sale, and each sale makes room for one more Collector.",
};

export const bonusWords = (kind) => BONUSES[kind] ?? `a ${kind.replaceAll("_", " ")}`;
const sentences = (...all) => all.flat().filter(Boolean).join(" ");

/** Why the actions with these names, or about this artist, place or column, are not on offer. */
const barred = ({ decision }, ...names) => (decision?.missing ?? [])
  .filter(({ name }) => names.some((one) => name === one || (one.includes(" ") && name.includes(one))))
  .map(({ reason }) => `Not now: ${reason}.`);

export function location(scene, place, standing, tile) {
  const whose = standing && `${ownerName(scene.view.seats, standing.owner)}’s ${standing.kind}`;
  return sentences(`${PLACES[place]}: ${LOCATIONS[place]}`,
    standing && `Whoever comes here kicks out ${whose}, which can earn its owner an extra action.`,
    tile && `Start here, and its tile pays ${tileWords(tile)}, once you exhibit ${scene.state.board.exhibit_spaces} works.`,
    barred(scene, PLACES[place]));
}

export function artist(scene, one) {
  const { state, view } = scene;
  const name = artistName(state, one.id);
  const title = `${name}, ${MAKERS[one.form]}:`;
  if (!one.discovered) {
    return sentences(title, `Undiscovered. The finder gets ${bonusWords(one.bonus)}, and a commission to buy one work for ${one.fame}.`,
      one.collector && "A Collector then comes to the plaza.", barred(scene, "Discover"));
  }
  const patrons = state.players.filter(({ commission }) => commission === one.id);
  return sentences(title,
    one.celebrity ? `A Celebrity, whose works are Masterpieces and sell for ${one.value}.`
      : [`A work costs ${one.fame} (the fame) and sells for ${one.value}.`,
        one.signatures ? `${one.signatures} available, one for each quill.` : "None available until one is sold.",
        `Works sell for more at each tall step of the track. Promotion level ${one.promotion}.`],
    patrons.map(({ seat, commission_price: price }) => `${ownerName(view.seats, seat)} may buy one for ${price}.`),
    barred(scene, name, "Buy", "Promote"));
}

export const forSale = (scene, { form, top, visitors, covered }) => sentences(
  `The ${WORKS[form]} for sale: Either discovered ${MAKERS[form]} sells it, for their fame.`,
  `It adds ${top.fame} fame, plus 1 for each Collector in your gallery, and gives ${listed(top.tickets.map(bonusWords))}.`,
  visitors.length && "The visitors on it then go to the plaza.",
  covered ? `${covered} more lie under it. The last step of a purchase reveals the next, so it cannot be taken back.` : "It is the last.", barred(scene, "Buy"));

export function work(scene, one, mine) {
  if (!one.artist) return `Renowned ${WORKS[one.form]}: Its ${one.value} is paid once, under Renowned works. It also counts for the Curator card.`;
  return sentences(`The ${WORKS[one.form]} by ${artistName(scene.state, one.artist)}:`,
    one.masterpiece && "A Masterpiece, which makes room for one more work.",
    `It pays ${one.value}, sold with a ${one.form} contract or kept to the end.`,
    !one.masterpiece && "More fame for its artist raises that.", mine && barred(scene, "Sell"));
}

export const renowned = ({ form, value }) =>
  `Renowned ${WORKS[form]}: At the end the highest bidders each take such a work, and count it for one of their cards. It pays what the most famous ${MAKERS[form]}’s work is worth, now ${value}.`;

export const contract = (card, { back, assistant } = {}) => sentences(
  back ? "Flipped contract: It has made its sale, and a new one may replace it."
    : `Contract for a ${WORKS[card.form]}: Its holder can sell one at the Sales Office.`,
  assistant ? "The assistant on it has taken its bonus, and stays until it is flipped or replaced."
    : `As an executive action, an assistant put on it earns ${bonusWords(back ?? card.bonus)}.`);

export const pile = (scene, top) => sentences(contract(top), barred(scene, "Sign"));
export const DECK = "Contract deck: Before you sign, you may have a new contract dealt onto each pile.";
export const contractSlot = (bonus, index) => `Contract slot ${index + 1}: The first contract here brings ${bonusWords(bonus)}.`;

export const tileWords = ({ money, influence, counts }) =>
  `${money} money${influence ? ` and ${influence} influence` : ""} per ${counts}`;
export const tile = (one) => `Reputation tile: At the end it pays ${tileWords(one)}.`;
export const tileSlot = (bonus, index) => `Reputation slot ${index + 1}: A tile placed here brings ${bonusWords(bonus)}.`;
export const space = ({ exhibit_spaces: spaces }, waiting) => (waiting
  ? `Starting tile: With ${spaces} works on show it moves to a reputation slot. Only then does it pay, at the end, ${tileWords(waiting)}.`
  : `Space for a work: Buy one at the Artists Colony. There is room for ${spaces}, and one more beside a Masterpiece.`);

export const promotion = ({ cost, bonus }, index) =>
  `Promotion to level ${index + 1}: Costs ${cost} influence. The artist gains fame, and you get ${bonusWords(bonus)}.`;
export const hire = (scene, { cost, bonus }, index) => sentences(
  `Assistant ${index + 1} of the queue: Costs ${cost}${bonus ? ` and brings ${bonusWords(bonus)}` : ""}.`,
  "They are hired in order, and each needs a free desk.", barred(scene, "Hire"));
export const office = ({ desks }, { office: seated, queue }) =>
  `Office: Assistants sit at ${seated} of its ${desks} desks, and ${queue} are left to hire. One who comes home to full desks is lost. A pawn that is kicked out waits here.`;

export function column(scene, { number, influence, needs, majority }) {
  const wanted = needs.map((types) => types.map((type) => VISITORS[type]).join(" or ")).join(", and one ");
  return sentences(`Column ${number}: Your lobby must hold one ${wanted}. An assistant sent here earns ${influence} influence.`,
    `At the end, the most assistants here win ${majority.join(", then ")} money; tied players share their places’ prizes.`,
    barred(scene, `Column ${number}`));
}


export function cell(scene, one) {
  const title = `${one.form ? `The ${one.form} tile` : `Bid ${one.price}`} in column ${one.column}:`;
  if (one.assistant !== null) {
    return `${title} ${ownerName(scene.view.seats, one.assistant)}’s assistant stays here, and counts for the column’s majority.`;
  }
  return sentences(title, one.tile
    ? `At the end it pays ${tileWords(one.tile)}. You must have bought a ${WORKS[one.form]}. It takes an assistant, and a visitor from your lobby.`
    : `Pay ${one.price} and leave an assistant, for ${bonusWords(one.bonus)}. Your bids add up for a renowned work at the end.`,
  barred(scene, one.tile ? "Reputation" : "Bid", `Column ${one.column}`));
}

export const crowd = (place) => CROWDS[place];
export const party = (type, where) => `${VISITORS[type]}s in the ${where}: ${VISITOR_USES[type]} A ${
  Object.keys(TICKET_FOR).find((colour) => TICKET_FOR[colour] === type)} ticket moves one a step: plaza, lobby, gallery.`;
export const bag = (type) => `${VISITORS[type]}s in the bag: They come out with each new work for sale. ${VISITOR_USES[type]}`;
const SCORING = "When a colour first runs out, every gallery pays its money and influence bonuses.";
export const INTERMEDIATE = `Intermediate scoring: ${SCORING} It happens once, at the end of that turn.`;
export const tickets = ({ box_office: left, discards, intermediate_scored: scored }, colour) =>
  `Box office, ${colour} tickets: Each moves one ${VISITORS[TICKET_FOR[colour]]} a step. ${left[colour]} are left, and ${discards[colour]} discarded. ${scored ? "The intermediate scoring is over." : SCORING}`;
export const income = (player) =>
  `Bonuses: With these visitors a money bonus pays ${player.money_income}, and an influence bonus ${player.influence_income}.`;

export const purse = (player, place) => sentences(
  `Plays ${place} in each round: ${player.money} money, and most money wins. ${player.influence} influence, which would pay ${player.influence_payout} at the end. Then the tickets in hand.`,
  `The gallery holds ${listed(Object.entries(VISITORS).map(([type, name]) => counted(player.gallery[type], name)))},`,
  `so a bonus pays ${player.money_income} money or ${player.influence_income} influence.`);
export const DUMMY = "Lacerda: A dummy who moves one location on after each of your turns, and takes cells at the market. When you kick him out, he discards a ticket.";

export function influence({ payouts, money_icons: coins, fame_icons: stars }, at) {
  return sentences(`Influence ${at}: Pays ${payouts[at]} at the end.`,
    coins.includes(at) && "A step down to this coin pays 1 of a price.",
    stars.includes(at) && "A step down to this star adds 1 fame, or buys an action when you are kicked out.");
}

export const ENDINGS = {
  no_tickets: "Tickets: The box office running out of every colour is one condition of the end.",
  two_celebrities: "Celebrities: Two artists at the top of the fame track are one condition of the end.",
  empty_bag: "Bag: The last visitor leaving the bag is one condition of the end.",
};
export const CARDS = {
  curator: "Curator card: A secret. At the end each line pays if works of those forms are on show. One work may serve both lines.",
  dealer: "Dealer card: A secret. At the end each line pays if works of those forms have been sold.",
};
