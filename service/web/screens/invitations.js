// Seats that are kept for me, in the lobby: invitations, and rematches of my last games.

import { get, tablePath } from "../lib/api.js";
import { sit } from "../lib/create-table.js";
import { aside, h } from "../lib/dom.js";
import { go, tableLink } from "../lib/links.js";
import { oneAtATime } from "../lib/page.js";
import { decline, joinRematch } from "../lib/rematch.js";
import { myTables, store, stored } from "../lib/storage.js";
import { duration } from "../lib/words.js";
import { briefed } from "../parts/briefing.js";
import { seriesLine } from "../parts/series.js";
import { company } from "./my-tables.js";
import { fillBotTerm, pace } from "./table-terms.js";

const RECENT = 4; // How many of a guest's ended games are watched for a rematch.
const QUIET_MS = 86_400_000; // A game that ended longer ago is asked about only once a visit.

/** Gives `refresh()`, `count()` and `draw()`. `invited()` gives a player's rows of "my tables". */
export function newInvitations(games, invited, changed, signal) {
  const ended = new Map(); // The tables that a rematch may follow, or has.
  let rematches = [];
  const read = (id) => get(tablePath(id), { signal, tries: 1 }).catch((refusal) => {
    if (refusal.passing || !refusal.status) throw refusal;
  });

  async function rematchOf(id) {
    const known = ended.get(id);
    const expected = known && !known.rematch && Date.now() - Date.parse(known.ended) < QUIET_MS;
    if (!ended.has(id) || expected) ended.set(id, await read(id));
    const { rematch } = ended.get(id) ?? {};
    if (!rematch || stored(rematch).id) return null;
    const table = await read(rematch);
    if (table?.status === "open") return { table, previous: id };
    store(id, { rematchPassed: true });
    return null;
  }

  async function refresh() {
    const mine = myTables().filter(({ ended, token, player }) => ended && token && !player).slice(0, RECENT);
    const found = [];
    for (const { id, rematchPassed } of mine) found.push(!rematchPassed && (await rematchOf(id)));
    rematches = found.filter(Boolean);
  }

  const all = () => [
    ...invited().map(({ table, seat }) => ({ table, seat, previous: table.series?.previous })),
    ...rematches.filter(({ table, previous }) => !stored(previous).rematchPassed && !stored(table.id).id),
  ];

  const accept = oneAtATime(async ({ table, seat, previous }) => {
    if (!(await briefed(games.named(table.game), table.options))) return;
    await (previous ? joinRematch(previous) : sit(table, seat)).finally(changed);
    go(tableLink(table.id));
  });
  const refuse = oneAtATime(async ({ table, seat, previous }) => {
    if (seat === undefined) store(previous, { rematchPassed: true });
    else await decline(table.id, seat).finally(changed);
  });

  function card(offer) {
    const { table, previous } = offer;
    const { name } = games.named(table.game);
    const others = company(table.seats);
    return h("li", { key: table.id },
      h("div",
        h("a.game", { href: tableLink(table.id) }, previous ? `Rematch: ${name}` : name),
        h("p.muted", [others && `With ${others}`, table.rated && "Rated", pace(table),
          table.takeover_seconds && `AI may take your seat after ${duration(table.takeover_seconds)}`,
          table.trust_host && "The host can replace your link", fillBotTerm(table)].filter(Boolean).join(" · ")),
        seriesLine(table, table)),
      h("div.buttons",
        h("button.primary", { "data-once": true, onclick: () => accept(offer) },
          previous ? "Join the rematch" : "Take my seat", aside(` at ${name}`)),
        h("button.link", { onclick: () => refuse(offer) }, offer.seat === undefined ? "Not now" : "Decline", aside(` ${name}`))));
  }

  const draw = () => all().length > 0 && h("section.invitations", h("h2", "A seat is kept for you"), h("ul", all().map(card)));
  return { refresh, count: () => all().length, draw };
}
