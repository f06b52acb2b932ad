// How a seat is shown: a coloured disc with a letter, so that colour is never the only sign.

import { now } from "../lib/clock.js";
import { aside, h } from "../lib/dom.js";
import { profileOf } from "../lib/presence.js";
import { clockFace, listed } from "../lib/words.js";

export const nameOf = (seats, seat) => seats[seat].name ?? `Seat ${seat + 1}`;
export const seatColour = (seat) => `var(--seat-${seat % 8})`;

const isBuiltIn = ({ kind, bot_name }) => kind === "ai" && !bot_name;

function initials(one, count) {
  const letters = (!isBuiltIn(one) && one.name?.match(/\p{L}/gu)) || [];
  return letters.slice(0, count).join("").toUpperCase();
}

/** One letter of a player's name, or two if that is not enough; else a number. */
export function monogram(seats, seat) {
  for (const count of [1, 2]) {
    const marks = seats.map((one) => initials(one, count));
    if (marks[seat] && marks.filter((mark) => mark === marks[seat]).length === 1) return marks[seat];
  }
  const { name } = seats[seat];
  // An AI's disc bears the number in its name, which a person's must not be mistaken for.
  if (isBuiltIn(seats[seat])) return /\d+/.exec(name)?.[0] ?? String(seat + 1);
  return `${initials(seats[seat], 1) || "#"}${seat + 1}`;
}

export function disc(seats, seat, props = {}) {
  const name = nameOf(seats, seat);
  const style = { "--seat": seatColour(seat), ...props.style };
  return h("span.disc", { role: "img", "aria-label": name, title: name, ...props, style },
    monogram(seats, seat));
}

/** A disc that stands beside its seat's name. */
export const namedDisc = (seats, seat) =>
  [disc(seats, seat, { "aria-hidden": true }), h("bdi.name", nameOf(seats, seat))];

export function whoseTurn(view) {
  const names = view.waiting_for.map((seat) => nameOf(view.seats, seat));
  return `Waiting for ${names.length > 3 ? `${names.length} players` : listed(names) || "the clock"}`;
}

export const secondsUntil = (time) => Math.max(0, (Date.parse(time) - now()) / 1000);

export function clock(time) {
  const left = secondsUntil(time);
  return h("span.clock", { role: "timer", class: left < 10 && "urgent" }, clockFace(left));
}

/** Whether a seat's player is online, and whether it is an outside bot. Of a guest nothing is known. */
export function presence({ kind, player, bot, taken }, inWords = false) {
  const isBot = kind === "ai" && bot;
  const profile = taken && profileOf(isBot ? bot : player);
  const word = profile?.online ? "online" : "away";
  return [isBot && h("span.tag", "bot"),
    profile && [h("span.presence", { class: word, title: word }), inWords ? h("span.help", word) : aside(word)]];
}

/** A seat's disc and name, whether it is being asked, and its clock. */
export function seatLabel({ view, me, live }, seat) {
  const deadline = live && view.deadlines.find((one) => one.seat === seat);
  return h("span.seat-label",
    namedDisc(view.seats, seat),
    live && seat === me && h("span.tag", "you"),
    live && seat !== me && presence(view.seats[seat]),
    view.seats[seat].autopilot && h("span.tag", "autopilot"),
    view.waiting_for.includes(seat) &&
      h("span.thinking", { title: "Deciding" }, aside("is deciding")),
    deadline && clock(deadline.at));
}

/** Seats in playing order, with the viewer's own first. */
export function fromMySeat({ view, me }) {
  return view.seats.map(({ seat }) => (seat + (me ?? 0)) % view.seats.length);
}
