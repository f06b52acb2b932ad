// What each kind of space is called, and what it does.

import { millions } from "./money.js";

export const SPACES = {
  bank_auction: "Bank Auction",
  private_auction: "Private Auction",
  buy_from_bank: "Buy from Bank",
  sell_to_bank: "Sell to Bank",
  collect: "Collect",
  buy_from_player: "Buy from Player",
  inherit: "Inherit",
  forced_sale: "Forced Sale",
};

/** `sum` is the space's amount, in words. */
export function spaceWords(kind, edition, sum) {
  const standard = edition === "standard";
  return {
    bank_auction: "Everyone may bid for the bank’s next painting. The winner pays the bank, and draws its value card.",
    private_auction: "The next player picks one of your paintings, blind, and the others bid for it. You get the price; the buyer gets the painting and its card. A lone bidder can have it for the opening bid.",
    buy_from_bank: `You may buy the bank’s next painting for ${sum}${standard
      ? ", with no value card, so it scores nothing yet" : ", with a value card"}. If you do not, it goes to auction.`,
    sell_to_bank: "You may sell the bank one painting for its true value, which everyone then learns. A forgery fetches nothing.",
    collect: `Take ${sum}, or draw a value card for ${standard
      ? "a painting of yours that has none" : "any painting of yours, while the bank has cards to spare"}.`,
    buy_from_player: `You may take any rival’s painting, its value unseen, and pay them ${sum}. They cannot refuse.`,
    inherit: "The bank’s next painting is yours for nothing, with a value card.",
    forced_sale: `You must sell the bank one painting for ${sum}, whatever it is worth: a fine place for a forgery.`,
  }[kind];
}

export const aboutSpace = ({ edition }, { kind, amount }) => spaceWords(kind, edition, millions(amount));
export const landedOn = ({ ring, players, turn }) => ring[players[turn].position];
