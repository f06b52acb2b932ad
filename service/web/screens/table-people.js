// The people at a table: who is here, an absent seat, and getting a lost one back.

import { now } from "../lib/clock.js";
import { aside, h } from "../lib/dom.js";
import { ACCOUNT, profileLink, tableLink } from "../lib/links.js";
import { ask, confirmed, oneAtATime } from "../lib/page.js";
import { isOver } from "../lib/stream.js";
import { turnsBesides } from "../lib/turns.js";
import { linkField } from "../parts/frame.js";
import { notificationSwitch } from "../parts/notifications.js";
import { clock, namedDisc, nameOf, presence } from "../parts/seats.js";
import { seriesLine } from "../parts/series.js";

const takeOver = oneAtATime((session, seat) => session.takeOver(seat));

/** Seats of others that I may hand to AI, now or soon. */
const absentSeats = ({ view, me, host }) =>
  (me !== null || host ? view.seats.filter(({ seat, takeover_at }) => takeover_at && seat !== me) : []);

const isDue = ({ takeover_at }) => Date.parse(takeover_at) <= now();

const takeOverButton = (session, { seat, name }) =>
  h("button", { "data-once": true, onclick: () => takeOver(session, seat) }, `Let AI play for ${name}`);

export const reissue = oneAtATime(async (session, seat) => {
  const mine = seat === session.me;
  const name = nameOf(session.view.seats, seat);
  const warning = mine ? "Every older private link to your seat stops working. This browser keeps the seat."
    : `${name}’s older links stop working, and everyone is told. Send the new one to ${name} alone.`;
  if (!(await confirmed(`A new private link for ${mine ? "your seat" : name}?`, warning, "Make a new link"))) return;
  const token = await session.reissue(seat);
  ask("The new private link", () => [
    linkField(`Private link to ${mine ? "my" : `${name}’s`} seat`, tableLink(session.id, { seat: token })),
    h("p.help", `Whoever has it can play as ${mine ? "you" : name}.`),
  ]);
});

function wayBack({ table }) {
  return h("dl.rules",
    h("dt", "If you are a player"),
    h("dd", "Open your sign-in link here. A device that is signed in shows it under ",
      h("a", { href: ACCOUNT }, "Account"), "."),
    h("dt", "If you joined as a guest"),
    h("dd", "Go back to the browser where you joined. Under Links it shows a private link, which brings your seat here."),
    h("dt", "If you have neither"),
    h("dd", table.trust_host ? "Ask the host, who can make you a new private link under Players."
      : "Nobody can give the seat back, as this table does not let its host replace links. "
        + (table.takeover_seconds || table.decision_seconds ? "The others can let AI play it." : "The others can stop the game.")));
}

/** For someone who only watches, and may have expected a seat. */
export function lostSeatButton(session) {
  const { view, me } = session;
  return me === null && !isOver(view.status) && view.seats.some(({ kind, taken }) => taken && kind === "human") &&
    h("button.link.lost-seat", { onclick: () => ask("Getting your seat back", () => wayBack(session)) },
      "Is one of these seats yours?");
}

function personRow(session, one) {
  const { view, me, table, host } = session;
  const { seat, kind, player, autopilot, name, bot, bot_name } = one;
  const absent = absentSeats(session).includes(one);
  return h("li",
    h("span.seat-label", namedDisc(view.seats, seat), seat === me && h("span.tag", "you"),
      kind === "human" && !player && h("span.tag", "guest"), autopilot && h("span.tag", "autopilot"),
      seat !== me && presence(one, true)),
    player && h("a", { href: profileLink(player) }, "Profile", aside(` of ${name}`)),
    bot && kind === "ai" && h("a", { href: profileLink(bot) }, "Profile", aside(` of ${name}`)),
    bot && kind === "human" && h("p.help.absent", "The bot ", h("a", { href: profileLink(bot) }, h("bdi", bot_name)),
      " plays this seat, and its owner sees the seat’s secrets."),
    host && table.trust_host && kind === "human" && seat !== me && !isOver(view.status) &&
      h("button.link", { onclick: () => reissue(session, seat) }, "New link", aside(` for ${name}`)),
    absent && h("div.absent",
      isDue(one) ? takeOverButton(session, one) : h("p.help", "AI can be given this seat in ", clock(one.takeover_at), ".")));
}

export function showPlayers(session) {
  ask("Players", () => {
    const { view, table, me } = session;
    return [
      table.rated && h("p", "This game is rated."),
      h("ul.tables.people", view.seats.filter(({ taken }) => taken).map((one) => personRow(session, one))),
      seriesLine(table, view),
      lostSeatButton(session),
      me !== null && !isOver(view.status) && notificationSwitch(),
    ];
  });
}

/** For the turn panel while it is not my turn: what I can do instead of waiting. */
export function meanwhile(session) {
  const { view, id } = session;
  const stalling = absentSeats(session).filter((one) => isDue(one) && view.waiting_for.includes(one.seat));
  const others = turnsBesides(id);
  return [
    (stalling.length > 0 || others.length > 0) && h("div.buttons.meanwhile",
      stalling.slice(0, 1).map((one) => takeOverButton(session, one)),
      others.length > 0 && h("a.button", { "data-once": true, href: tableLink(others[0].table) },
        "Next table", h("span.tag.gold", `${others.length} waiting`))),
    lostSeatButton(session),
  ];
}
