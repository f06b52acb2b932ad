// A table's terms, in words, for whoever thinks of joining it.

import { duration, spoken } from "../lib/words.js";
import { offeredOptions } from "./setup.js";

export const pace = (table) => (table.decision_seconds ? `${duration(table.decision_seconds)} a move` : "No clock");

export const fillBotTerm = (table) => table.fill_bot &&
  `The bot ${table.fill_bot_name} takes an empty or absent seat, and its owner then sees that seat’s secrets`;

export function terms(game, table) {
  return [
    table.rated && "Rated",
    ...offeredOptions(game).map(([name, { title }]) => `${title ?? spoken(name)}: ${spoken(table.options[name])}`),
    pace(table),
    table.takeover_seconds && `The others may let AI play a seat that keeps them waiting ${duration(table.takeover_seconds)}`,
    table.trust_host && "The host can replace any seat’s private link, and so could take that seat",
    fillBotTerm(table),
    (table.fill_bot || table.seats.some(({ bot }) => bot)) && `A bot has ${duration(table.bot_seconds)} a move`,
    table.hints && "Hints allowed",
    table.seeded && "Its maker chose the luck, and can know every secret",
    table.forked_from && "Plays on from a finished game, whose secrets are known",
  ].filter(Boolean).join(" · ");
}
