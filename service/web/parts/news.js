// What my last move did, and what has happened to me since, for the turn panel.

import { h } from "../lib/dom.js";
import { isTalk, latest } from "./feed.js";
import { nameOf } from "./seats.js";

export const MOST_LINES = 3;

/** A commit's events share a time and a cause. */
const sameCommit = (one, other) => one.time === other?.time && one.by === other.by;

export const opensCommit = (events, index) => !sameCommit(events[index], events[index - 1]);

/** It begins with that move, or with the start of the game. */
export function sinceMyMove(game, all, me) {
  const events = all.filter(({ data }) => data.type !== "orders_left"); // Leaving them is no move.
  const start = events.findLastIndex((event, index) => event.data.type === "game_started" ||
    (event.by === "player" && !isTalk(event) && game.actor(event.data) === me && opensCommit(events, index)));
  return events.slice(start).filter((event) => !isTalk(event));
}

export function byCommit(events) {
  const commits = [];
  events.forEach((event, index) => {
    if (opensCommit(events, index)) commits.push([]);
    commits.at(-1).push(event);
  });
  return commits;
}

/** "Ada hires. Ada pays." runs on as "Ada hires. Pays.", since a phone has little room. */
function sentences(commit, name) {
  const aboutMe = (event) => event?.text.startsWith(`${name} `);
  return commit.map((event, index) => {
    const rest = event.text.slice(name.length + 1);
    const short = aboutMe(event) && aboutMe(commit[index - 1]) && /^[a-z]/.test(rest);
    const words = short ? rest[0].toUpperCase() + rest.slice(1) : event.text;
    return [h("span", { "data-event": event.version }, words), " "];
  });
}

/** The news, and under it the end of the feed, if that is something else. */
export function news(game, { events, view, me, decision }) {
  if (me === null) return latest(events);
  const since = sinceMyMove(game, events, me);
  const rivals = game.rivalNews(since, me);
  // A rival's line takes the room of my own move, which I have read by then.
  const fresh = rivals.length ? byCommit(since).slice(1).flat() : since;
  const lines = [...byCommit(game.news(fresh, me)), ...rivals]
    .sort(([one], [other]) => one.version - other.version).slice(-MOST_LINES);
  const paragraph = (line) => h("p", { class: rivals.includes(line) && "rivals" },
    sentences(line, nameOf(view.seats, rivals.includes(line) ? game.actor(line[0].data) : me)));
  const told = lines.flat();
  const others = events.slice(decision ? -1 : -2).filter((event) => !told.includes(event));
  return [
    told.length > 0 && h("div.news", lines.map(paragraph)),
    others.length > 0 && latest(others),
  ];
}
