// Making tables: a new one, the same again, a fork, or one from a record.

import { noteVoid } from "./account.js";
import { get, request, tablePath } from "./api.js";
import { h } from "./dom.js";
import { go, replayLink, tableLink } from "./links.js";
import { ask, notify, submitting } from "./page.js";
import { account, myName, store, storeName } from "./storage.js";

const TERMS = [
  "decision_seconds", "on_timeout", "abandon_seconds", "fill_after_seconds",
  "ai_delay_seconds", "listed", "hints", "takeover_seconds", "trust_host", "bot_seconds",
];
let operatorKey = null; // Kept only while the page is open.

function askForKey(refusal) {
  return ask("This service needs its operator key", (close) =>
    h("form.stack", { onsubmit: submitting(({ secret }) => close(secret.value.trim())) },
      operatorKey
        ? h("p.refusal", { role: "alert" }, refusal.message)
        : h("p", "Its host has limited who may make tables. Joining one needs no key."),
      h("label.field", "Operator key",
        h("input", { name: "secret", type: "password", required: true, autofocus: true,
          pattern: "[ -~]+", title: "Letters, digits and punctuation, with no accents." })),
      h("div.buttons", h("button.primary", "Continue"))));
}

/** Gives the reply, with the `player` who made the table, if any did. */
async function make(path, body, asGuest = false) {
  for (;;) {
    const player = asGuest ? null : account();
    const headers = player && operatorKey ? { "Operator-Key": operatorKey } : {};
    try {
      const made = await request("POST", path, { body, headers, token: player?.token ?? operatorKey });
      return { ...made, player: player?.id };
    } catch (refusal) {
      if ((refusal.status !== 401 && refusal.status !== 403) || refusal.code === "player_needed") throw refusal;
      if (player && (await noteVoid(player.token))) throw new DOMException("The token is void.", "AbortError");
      operatorKey = await askForKey(refusal);
      if (!operatorKey) throw new DOMException("No key was given.", "AbortError");
    }
  }
}

export async function sit(table, seat, name = myName()) {
  const player = account();
  const { token } = await request("POST", tablePath(table.id, "seats"), { body: { name, seat }, token: player?.token });
  store(table.id, { game: table.game, token, player: player?.id });
  // The service adds a number to a name that looks like another at the table.
  get(tablePath(table.id, "view"), { token }).then((view) => {
    const given = view.seats[view.seat].name;
    if (given !== name) notify(`That name looks like another, so you are “${given}” here.`);
  }, () => {});
}

function askForName(refusal, name) {
  return ask("Choose another name", (close) =>
    h("form.stack", { onsubmit: submitting(({ nickname }) => close(nickname.value.trim())) },
      h("p.refusal", { role: "alert" }, refusal.message),
      h("label.field", "Name", h("input", { name: "nickname", value: name, required: true, autofocus: true })),
      h("div.buttons", h("button.primary", "Take my seat"))));
}

/** The table is made by now, so a name that is refused must not cost its maker the chosen seat. */
async function sitAsHost(table, seat, name = myName()) {
  try {
    await sit(table, seat, name);
  } catch (refusal) {
    if (refusal.code !== "malformed") throw refusal;
    const another = await askForName(refusal, name);
    if (!another) return;
    storeName(another);
    await sitAsHost(table, seat, another);
  }
}

export const isFriend = (who) => who === "friend" || Boolean(who.player);

/** `sitters` has, for each seat, "me", "friend", an AI's level, {player} to invite, or {bot}. */
async function host(path, body, sitters, name) {
  const seats = sitters.map((who) => {
    if (who.bot) return { kind: "ai", bot: who.bot };
    return who === "me" || isFriend(who) ? { kind: "human", player: who.player } : { kind: "ai", level: who };
  });
  const { table, host_token, player } = await make(path, { ...body, seats });
  store(table.id, { game: table.game, host: host_token, player });
  try {
    if (sitters.includes("me")) await sitAsHost(table, sitters.indexOf("me"), name);
  } finally {
    go(tableLink(table.id));
  }
}

export const openTable = (settings, sitters, name) => host("/v1/tables", settings, sitters, name);

export const forkTable = (id, at, sitters, name) => host(tablePath(id, "forks"), { at }, sitters, name);

export function playAgain(table, seats, me) {
  const sitters = seats.map(({ seat, kind, level, bot }) => {
    if (kind === "ai") return bot ? { bot } : level ?? "normal";
    return seat === me ? "me" : "friend";
  });
  const terms = Object.fromEntries(TERMS.map((name) => [name, table[name]]));
  const settings = { game: table.game, options: table.options, ...terms };
  return openTable(settings, sitters, seats[me]?.name);
}

export async function openRecord(file) {
  const { table } = await make("/v1/records", file, true);
  store(table.id, { game: table.game, ended: true });
  go(replayLink(table.id));
}
