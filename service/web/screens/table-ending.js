// The turn panel once the game is over: the rematch, and the replay.

import { playAgain } from "../lib/create-table.js";
import { h } from "../lib/dom.js";
import { go, replayLink, tableLink } from "../lib/links.js";
import { confirmed, oneAtATime } from "../lib/page.js";
import { joinRematch } from "../lib/rematch.js";
import { stored } from "../lib/storage.js";
import { seriesLine } from "../parts/series.js";

const again = oneAtATime(async (session) => {
  const { id, table, view, me } = session;
  if (me === null) return playAgain(table, view.seats, me);
  if (session.rematch && stored(session.rematch).id) return go(tableLink(session.rematch));
  try {
    go(tableLink((await joinRematch(id)).id));
  } catch (refusal) {
    if (!session.rematch || ![403, 404, 409].includes(refusal.status)) throw refusal;
    const why = "It has been closed, or your seat there has gone to another.";
    if (await confirmed("The rematch has no seat for you", why, "Open a new table")) await playAgain(table, view.seats, me);
  }
});

export function ending(session) {
  const { id, table, view, me, rematch } = session;
  const joined = rematch && stored(rematch).id;
  const offered = rematch && me !== null && !joined;
  return [
    seriesLine(table, view),
    h("div.rematch", { role: "status" }, offered && h("p.caution", "A rematch is on offer, with your seat kept.")),
    h("div.buttons",
      rematch && me === null ? h("a.button", { href: tableLink(rematch) }, "Watch the rematch")
        : h("button.primary", { "data-once": true, onclick: () => again(session) },
          joined ? "To the rematch" : offered ? "Join the rematch" : "Play again"),
      view.state && h("a.button", { "data-once": true, href: replayLink(id) }, "Watch the replay")),
  ];
}
