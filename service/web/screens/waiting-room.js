// A table that has not started: its seats, the invitation, and the host's controls.

import { aside, h } from "../lib/dom.js";
import { profileOf } from "../lib/presence.js";
import { account } from "../lib/storage.js";
import { confirmed, oneAtATime, submitting } from "../lib/page.js";
import { briefed } from "../parts/briefing.js";
import { invitation, LEVELS, nameField, select } from "../parts/frame.js";
import { clock, namedDisc, presence } from "../parts/seats.js";
import { seriesLine } from "../parts/series.js";
import { askToSignUp } from "./sign-up.js";
import { lostSeatButton } from "./table-people.js";
import { terms } from "./table-terms.js";

/** Gives the function that draws the room. */
export function newWaitingRoom(game, session) {
  let level = "normal";
  const join = oneAtATime(async () => {
    if (session.table.rated && !account() && !(await askToSignUp("This table is rated, and a rating belongs to a player."))) return;
    if (await briefed(game, session.table.options)) await session.join();
  });
  const decline = oneAtATime(() => session.decline());
  const free = oneAtATime((seat) => session.free(seat));
  const start = oneAtATime(() => session.start(level));
  const close = oneAtATime(async () => {
    const sure = await confirmed("Close this table?", "Nobody will be able to join it.", "Close it");
    if (sure) await session.abort();
  });

  function keptFor({ seat, player, kept_for }) {
    if (seat === session.keptForMe?.seat) return "you";
    return kept_for ?? (player && (profileOf(player)?.name ?? "a player"));
  }

  function seatRow(one, host) {
    const { seat, kind, taken, name } = one;
    const mine = seat === session.me;
    const kept = !taken && keptFor(one);
    return h("li",
      h("span.seat-label",
        taken ? namedDisc(session.view.seats, seat)
          : [h("span.disc.empty"), h("i.muted.name", kept ? ["Kept for ", h("bdi", kept)] : "Free seat")],
        mine ? h("span.tag", "you") : presence(one, true)),
      kept && host && h("button.link", { onclick: () => free(seat) }, "Open to anyone", aside(` in place of ${kept}`)),
      taken && kind === "human" && (mine || host) &&
        h("button.link", { "data-once": true, onclick: () => free(seat) },
          mine ? "Leave" : ["Remove", aside(` ${name}`)]));
  }

  return () => {
    const { table, view, me, host, keptForMe } = session;
    const anyFree = view.seats.some((one) => !one.taken && !keptFor(one));
    const mayJoin = me === null && (keptForMe || anyFree);
    return h("div.waiting-room.stack",
      h("h2", mayJoin && !host ? "You are invited" : table.series ? "Waiting for the rematch" : "Waiting for players"),
      h("p.muted", terms(game, table)),
      seriesLine(table, view),
      me === null && keptForMe && h("div.buttons", h("button.primary", { onclick: join }, "Take my seat"),
        keptForMe.player === account()?.id && h("button", { onclick: decline }, "Decline")),
      mayJoin && !keptForMe && h("form.link-field", { onsubmit: submitting(join) },
        nameField(), h("button.primary", "Take a seat")),
      h("ul.tables", view.seats.map((seat) => seatRow(seat, host))),
      anyFree ? invitation(table.id) : h("p.help", "Each kept seat is offered in its holder’s lobby, so there is no link to send."),
      h("p.help", "The game starts when the last seat is taken.",
        table.fills_at && [" AI takes any that are free in ", clock(table.fills_at), "."]),
      host && h("div.buttons",
        select(LEVELS, level, (next) => (level = next), { "aria-label": "AI for the free seats" }),
        h("button", { onclick: start }, "Fill the free seats and start"),
        h("button.link", { onclick: close }, "Close the table")),
      lostSeatButton(session));
  };
}
