// This browser's tables and its player's, in the lobby: where each stands, and which of them await the player.

import { playerTables } from "../lib/account.js";
import { get, request, tablePath } from "../lib/api.js";
import { aside, h } from "../lib/dom.js";
import { replayLink, tableLink } from "../lib/links.js";
import { changing, confirmed, oneAtATime, redraw } from "../lib/page.js";
import { account, dropSeat, forget, myTables, store, stored } from "../lib/storage.js";
import { isOver } from "../lib/stream.js";
import { duration, listed } from "../lib/words.js";
import { verdict } from "../parts/result.js";
import { clock } from "../parts/seats.js";

const PAGE = 6;
const AT_ONCE = 3; // Leaves some of the browser's six connections for a click.
const MISSING = { missing: true };

export const company = (seats) => listed(seats.filter((seat) => seat.taken).map((seat) => seat.name));

const onAutopilot = (view) => Boolean(view.seats[view.seat]?.autopilot);
const awaitsMe = (view) => Boolean(view?.decision) && !onAutopilot(view);
const hasEnded = (view) => Boolean(view?.missing) || isOver(view?.status);

/** Those that await me, soonest deadline first; then those under way; then those that have ended. */
function inOrder(tables, views) {
  const rank = ({ id, ended }) => (awaitsMe(views.get(id)) ? 0 : ended ? 2 : 1);
  const due = ({ id }) =>
    (awaitsMe(views.get(id)) && Date.parse(views.get(id).decision.deadline)) || Number.MAX_VALUE;
  return tables.sort((a, b) => rank(a) - rank(b) || due(a) - due(b) || b.since - a.since);
}

/** A row of a player's tables, as the parts of a view that a card shows. */
function asView({ table, seat, my_turn, deadline }) {
  const began = table.seats.every(({ taken }) => taken);
  return { ...table, seat, state: began, decision: my_turn ? { deadline } : null };
}

const asEntry = ({ table: { id, game, created, status } }) =>
  ({ id, game, since: Date.parse(created), ended: isOver(status), ofPlayer: true });

/** The service lists a player's tables, so only the others are asked about one by one. */
const guestTables = () => myTables().filter(({ player }) => !player || player !== account()?.id);

function standing(view) {
  if (view.missing) return "No longer on this service";
  if (isOver(view.status)) return view.state ? verdict(view, view.seat) : "Closed before it began";
  if (view.status === "open") return "Waiting for players";
  if (!awaitsMe(view)) return onAutopilot(view) ? "Autopilot is playing for you" : "In play";
  const { deadline } = view.decision;
  return [h("span.tag.gold", "Your turn"), deadline && h("span", " ", clock(deadline), " left")];
}

async function viewOf(id, options) {
  const { token } = stored(id);
  try {
    return await get(tablePath(id, "view"), { ...options, token });
  } catch (refusal) {
    if (refusal.status === 404) return MISSING;
    if (refusal.code !== "bad_token" || !token) throw refusal;
    if (stored(id).token === token) dropSeat(id); // The seat was freed, or its key replaced.
    return viewOf(id, options);
  }
}

/** What forgetting would cost, and what must first be done at the table; null if nothing. */
function partingFrom(view, { id, token, host }) {
  if (hasEnded(view)) return null;
  if (view.status === "playing") {
    return token ? { warning: "This browser holds the key to your seat. Without it you can only watch." } : null;
  }
  const others = view.seats.some(({ seat, kind, taken }) => taken && kind === "human" && seat !== view.seat);
  if (host && !others) {
    return { warning: "Nobody else has joined, so the table will be closed.",
      first: () => request("POST", tablePath(id, "abort"), { body: {}, token: host }) };
  }
  const warning = [
    token && "Your seat will be free for somebody else.",
    host && "The table stays open for the others, but nobody will be able to fill its seats with AI.",
  ].filter(Boolean).join(" ");
  const first = () => token && request("DELETE", tablePath(id, `seats/${view.seat}`), { token });
  return warning ? { warning, first } : null;
}

async function forgetTable({ id, token, host, ended }) {
  const parting = !ended && (token || host) && partingFrom(await viewOf(id, { tries: 1 }), stored(id));
  if (parting && !(await confirmed("Forget this table?", parting.warning, "Forget it"))) return;
  await parting?.first?.();
  forget(id);
}

/** Gives `refresh()`, which fails if the service is away; `awaiting()`, their views; `invited()`; and `draw()`. */
export function newMyTables(games, signal) {
  const views = new Map();
  const forgetOne = oneAtATime(forgetTable);
  let room = PAGE;
  let fetched = { rows: [], more: false };

  const rows = () => (fetched.player === account()?.id ? fetched.rows : []);
  const invited = () => rows().filter((row) => row.invited);
  const held = (guests) => rows().filter(({ invited, table }) => !invited && !guests.some(({ id }) => id === table.id));
  const all = (guests = guestTables()) => [...guests, ...held(guests).map(asEntry)];
  const awaiting = () => all().map(({ id }) => views.get(id)).filter(awaitsMe);
  const shown = () => inOrder(all(), views).slice(0, Math.max(room, awaiting().length));

  async function readPlayers() {
    const player = account()?.id;
    const wanted = (found) => found.filter((row) => !row.invited && !row.my_turn).length < room;
    if (player) fetched = { player, ...(await playerTables({}, wanted, { signal, tries: 1, fresh: true })) };
    for (const row of held(guestTables())) views.set(row.table.id, asView(row));
    redraw();
  }

  async function read({ id }) {
    const view = await viewOf(id, { signal, tries: 1, fresh: true });
    views.set(id, view);
    // Noted, so that later visits need not ask about every old table to find those that wait.
    if (stored(id).id && Boolean(stored(id).ended) !== hasEnded(view)) store(id, { ended: hasEnded(view) });
    redraw();
  }

  async function refresh() {
    await readPlayers();
    const unread = shown().filter(({ id, ended }) => ended && !views.has(id));
    const queue = [...inOrder(guestTables(), views).filter(({ ended }) => !ended), ...unread];
    await Promise.all(Array.from({ length: AT_ONCE }, async () => {
      while (queue.length) {
        // One damaged table must not hide the others.
        await read(queue.shift()).catch((error) => {
          if (!error.status) throw error;
        });
      }
    }));
  }

  function card(mine) {
    const [game, view] = [games.named(mine.game), views.get(mine.id)];
    const onlyWatched = !mine.ofPlayer && !mine.token && !mine.host && isOver(view?.status) && view.state;
    const age = `${duration(Math.max(1, (Date.now() - mine.since) / 1000))} ago`;
    return h("li", { key: mine.id, class: awaitsMe(view) && "awaits" },
      h("a", { href: (onlyWatched ? replayLink : tableLink)(mine.id) },
        h("span.game", game.name),
        h("span.state", view && standing(view)),
        h("span.muted", [age, view?.seats && company(view.seats)].filter(Boolean).join(" · "))),
      !mine.ofPlayer && h("button.link", { onclick: () => forgetOne(mine) }, "Forget", aside(` ${game.name}`)));
  }

  const more = changing(() => {
    room = shown().length + 2 * PAGE;
    refresh().catch(() => {}); // The lobby's next round says so if the service is away.
  });

  function draw() {
    const tables = shown();
    return tables.length > 0 && h("section.my-tables", h("h2", "My tables"),
      h("ul", tables.map(card)),
      (all().length > tables.length || (fetched.more && rows().length > 0)) && h("button.link", { onclick: more }, "Show more"));
  }

  return { refresh, awaiting, invited, draw };
}
