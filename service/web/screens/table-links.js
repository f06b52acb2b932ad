// A table's links: the invitation, and the private link that carries this browser's keys.

import { get, tablePath } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { tableLink } from "../lib/links.js";
import { ask, attempt, confirmed, notify } from "../lib/page.js";
import { isOver } from "../lib/stream.js";
import { store, stored } from "../lib/storage.js";
import { invitation, linkField } from "../parts/frame.js";
import { reissue } from "./table-people.js";

/** Whether the table knows this token. If not, the player is told. */
async function opens(table, token) {
  if (!/^[!-~]+$/.test(token)) return notify("That private link is damaged.", true);
  return attempt(() => get(tablePath(table.id), { token }));
}

/** Keeps the tokens of a private link, unless one is void or would cost the player another seat. */
export async function adoptLink(table, query) {
  const [token, host] = [query.get("seat"), query.get("host")];
  if (token === null && host === null) return;
  history.replaceState(null, "", tableLink(table.id));
  const held = stored(table.id);
  if (token !== null && token !== held.token && (await opens(table, token))) {
    const warning = "This browser already holds a seat here, and would give up its key.";
    if (held.token && !(await confirmed("Switch seats?", warning, "Switch"))) return;
    store(table.id, { game: table.game, token });
  }
  if (host !== null && !held.host && (await opens(table, host))) {
    store(table.id, { game: table.game, host });
  }
}

export function share(session) {
  const { id, me, view } = session;
  const { token, host } = stored(id); // Never the player's own token, which is the whole account.
  const powers = [token && "play as you", host && "act as the host"].filter(Boolean).join(" and ");
  ask("Links to this table", () => [
    h("p", "Anyone with the invitation can take a free seat, or watch. It shows no secrets."),
    invitation(id),
    powers && [
      linkField(token ? "Private link to my seat" : "Private link for the host",
        tableLink(id, { seat: token, host })),
      h("p.help", `Open it on another device to go on there. Whoever has it can ${powers}.`),
    ],
    me !== null && !isOver(view.status) && h("p", h("button.link", { onclick: () => reissue(session, me) },
      token ? "Replace my private link" : "Make a private link to my seat")),
  ]);
}
