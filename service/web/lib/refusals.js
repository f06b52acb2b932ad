// The service words its refusals for programmers. These are the same refusals, for players.

import { spoken } from "./words.js";

// Field names, JSON paths and the API's numbering of seats and versions mean nothing at a table.
const TECHNICAL = /[`[{]|\b(seat|version|event) \d|\btoken\b|\bJSON\b/i;
const UNEXPLAINED = "The service could not do that. Reload the page, and try again.";

const plain = (detail, otherwise = UNEXPLAINED) =>
  (detail && !TECHNICAL.test(detail) ? detail : otherwise);

function badText(what, detail) {
  const [, most, given] = /at most (\d+) characters, got (\d+)/.exec(detail) ?? [];
  return most ? `${what} can have at most ${most} characters, and this one has ${given}.`
    : `${what} needs at least one letter or sign that can be seen.`;
}

function badRecord(detail) {
  if (/^This record (is in format|has \d+ events)|^This release has no game/.test(detail)) return detail;
  if (/cut short|not a (whole )?game record|nested too deeply/.test(detail)) {
    return "That file is not a whole game record. Choose one that a replay’s “Download the record” saved.";
  }
  return "That record does not hold a game played by the rules. It may have been edited or damaged.";
}

function badSetup(detail) {
  const [, timer, least] = /^A rated table .*option `(\w+)` at (\d+)/.exec(detail) ?? [];
  if (timer) return `A rated table needs “${spoken(timer)}” to be ${least} or more.`;
  const option = /`\$\.options\.(\w+)/.exec(detail)?.[1];
  if (option) return `The game does not allow that value for “${spoken(option)}”.`;
  if (detail.startsWith("There is no such bot")) return "That bot has been deleted. Choose another.";
  if (detail.startsWith("That bot has seat")) return "That bot already has a seat at this table.";
  if (detail.startsWith("A rated table needs bots")) return "That bot does not play this game, so the table cannot be rated.";
  if (detail.startsWith("A bot holds one seat")) return "A bot can have only one seat at a table.";
  if (detail.startsWith("There is no deck")) return "This service does not have that game’s pictures.";
  return plain(detail, "A table cannot be set up that way.");
}

/** `route` is the last part of the request's path. */
const SENTENCES = {
  malformed(detail, route) {
    if (["seats", "players", "me"].includes(route)) return badText("A name", detail);
    if (route === "messages" || route === "afterword") return badText("A message", detail);
    if (route === "webhook") return "That is not a webhook’s address. Copy it whole, from “https” on.";
    return route === "records" ? badRecord(detail) : UNEXPLAINED;
  },
  too_large: (_, route) =>
    `That ${route === "records" ? "file is too large" : "is too long"} for this service.`,
  bad_record: badRecord,
  bad_setup: badSetup,
  bad_token: (detail) => (detail.includes("operator") ? "That is not this service’s operator key."
    : "That key no longer opens anything at this table."),
  forbidden: (detail) => plain(detail, "You may not do that at this table."),
  not_found: () => "There is no such table here. Its link may be incomplete, or it may have expired.",
  table_full: (detail) => (detail.includes("kept") ? "The free seats are kept for others."
    : "Somebody else has just taken that seat."),
  already_seated: () => "You already have a seat at this table.",
  player_needed: () => "A rated table seats only players. Become one in the lobby first.",
  too_many_invitations: () => "Too many invitations are waiting for an answer. Give the seat to “A friend”, and send the link.",
  too_soon: () => "That seat cannot be handed to AI yet.",
  change_limit: () => "You have changed your account too often today. Try again tomorrow.",
  wrong_status: (detail) => plain(detail.replace(/ This needs .*/, "").replace("aborted", "stopped")),
  stale_decision: () => "That came too late: the game has moved on.",
  not_your_turn: () => "It is not your turn.",
  chain_too_long: () => "This draft is as long as one can be. Confirm it, and then go on.",
  illegal_move: (detail) => plain(detail, "That move is not allowed now."),
  chatter_limit(detail, route) {
    if (route === "seats") return "Nobody else can join this table. Start it with AI, or make a new one.";
    if (route === "afterword") return "You have used up your talk at this table.";
    if (route === "token") return "This seat’s link has been replaced too often.";
    return detail.includes("taken back") ? "Make your move, or take your seat back once AI has made it."
      : "You have used up your talk, orders and autopilot at this table. You can still make moves.";
  },
  history_changed: () => "The service has lost the latest moves of this game. Reload the page.",
  rate_limited: () => "That was too much at once for the service. Try again in a minute.",
  unavailable: (detail) => (detail.includes("nearly full")
    ? "The service is too full for a new table. Try again later."
    : "The service cannot do that just now. Try again in a moment."),
};

export function sentenceFor({ code, detail }, route) {
  const words = typeof detail === "string" ? detail : "";
  return Object.hasOwn(SENTENCES, code) ? SENTENCES[code](words, route) : plain(words);
}
