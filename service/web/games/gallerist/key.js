// What each sign on the board means.

import { h } from "../../lib/dom.js";
import { bonus, icon, piece, ticket, visitor } from "./tokens.js";
import { TICKET_FOR, VISITORS } from "./words.js";

const SOMEONE = [{ name: "A player", kind: "human" }];

const SIGNS = [
  [icon("money"), "Money"],
  [icon("influence"), "Influence"],
  [icon("fame"), "Fame, which is also the price of an artist’s work"],
  [Object.keys(VISITORS).map(visitor), "An Investor, a VIP and a Collector"],
  [Object.keys(TICKET_FOR).map(ticket), "Their tickets: brown, pink and white"],
  [ticket(), "A ticket of your choice"],
  [[piece(SOMEONE, 0, "pawn", { "data-piece": null }), piece(SOMEONE, 0, "assistant")], "A player’s pawn and assistant"],
  [icon("signature"), "A work that an artist can still sell"],
  [piece(SOMEONE, 0, "commission"), "A commission: its holder buys at the artist’s first price"],
  [bonus("plaza_any"), "A visitor from the plaza (or the bag) comes to your gallery"],
];

export const key = h("div.gallerist", h("ul.key", SIGNS.map(([sign, meaning]) =>
  h("li", h("span.glyphs", { "aria-hidden": true }, sign), meaning))));
