// The lobby: this browser's tables, the games, listed tables with a free seat, and bots.

import { get, pause } from "../lib/api.js";
import { openRecord, openTable } from "../lib/create-table.js";
import { aside, h } from "../lib/dom.js";
import { ACCOUNT, leaderboardLink, profileLink, setupLink, tableLink } from "../lib/links.js";
import { changing, oneAtATime, redraw } from "../lib/page.js";
import { account, stored } from "../lib/storage.js";
import { counted, seatRange } from "../lib/words.js";
import { briefed } from "../parts/briefing.js";
import { masthead, nameField } from "../parts/frame.js";
import { rulesButton } from "../parts/rules.js";
import { newInvitations } from "./invitations.js";
import { company, newMyTables } from "./my-tables.js";
import { newOnlineBots } from "./online-bots.js";
import { usualSettings, usualSitters } from "./setup.js";
import { askToSignUp } from "./sign-up.js";
import { pace } from "./table-terms.js";

const REFRESH_MS = 8000;
const RETRY_MS = 2000;
const TICK_MS = 1000;
const PAGE = 8;
const MOST_LISTED = 100;

const playNow = oneAtATime(async (game) => {
  if (await briefed(game)) await openTable(usualSettings(game), usualSitters(game));
});
const importFile = oneAtATime(async (input) => {
  try {
    if (input.files.length) await openRecord(input.files[0]);
  } finally {
    input.value = "";
  }
});

function who(signUp) {
  const player = account();
  if (!player) {
    return h("div.who", nameField(), h("button.link", { onclick: signUp }, "Keep my games on any device"));
  }
  return h("div.who",
    h("p", "Playing as ", h("a", { href: profileLink(player.id) }, h("bdi", player.name))),
    !player.linkSeen && h("p.caution", "This browser may forget you. ", h("a", { href: ACCOUNT }, "Save your sign-in link"), "."));
}

function gameCard(game, deck) {
  return h("li.game-card",
    h("div.cover", { class: game.id }, game.cover(deck)),
    h("h2", game.name),
    h("p.eyebrow", seatRange(game)),
    h("p.tagline", game.tagline),
    h("div.buttons",
      h("button.primary", { "data-once": true, onclick: () => playNow(game) },
        "Play against AI", aside(`: ${game.name}`)),
      h("a.button", { href: setupLink(game.id) }, "Set up a table", aside(`: ${game.name}`))),
    rulesButton(game));
}

function openTableRow(game, table) {
  const free = table.seats.filter((seat) => !seat.taken && !seat.player).length;
  return h("li", { key: table.id },
    h("div", h("a", { href: tableLink(table.id) }, game.name),
      h("p.muted", [company(table.seats), table.rated && "rated", pace(table).toLowerCase()].filter(Boolean).join(" · "))),
    h("span.state", `${counted(free, "seat")} free`),
    h("a.button", { href: tableLink(table.id) }, "Join", aside(` ${game.name}`)));
}

export function lobbyScreen({ games, signal }) {
  const mine = newMyTables(games, signal);
  const bots = newOnlineBots(games, signal);
  const decks = new Map();
  let open = null; // Unknown until the service has answered.
  let room = PAGE;
  let away = false;
  let rest = new AbortController();
  const wake = () => rest.abort();
  const invitations = newInvitations(games, mine.invited, wake, signal);
  const signUp = oneAtATime(() => askToSignUp().then(wake));

  function readCovers() {
    for (const game of games.all.filter(({ id }) => !decks.has(id))) {
      const deck = game.options.properties?.deck?.default;
      decks.set(game.id, null);
      if (!deck) continue;
      get(`/v1/decks/${deck}`, { signal, tries: 1 })
        .then((found) => decks.set(game.id, found), (error) => error.passing && decks.delete(game.id))
        .finally(redraw);
    }
  }

  async function readOpenTables() {
    open = await get(`/v1/tables?status=open&limit=${room}`, { signal, tries: 1 });
  }

  // It goes on out of sight too, where the tab's title is what calls the player back.
  (async () => {
    while (!signal.aborted) {
      rest = new AbortController();
      readCovers();
      const outcomes = await Promise.allSettled([readOpenTables().then(bots.refresh), mine.refresh().then(invitations.refresh)]);
      const failure = outcomes.find(({ reason }) => reason && reason.name !== "AbortError")?.reason;
      away = Boolean(failure);
      redraw();
      await pause(away ? failure.waitMs || RETRY_MS : REFRESH_MS, rest.signal);
    }
  })();
  for (const type of ["online", "offline", "visibilitychange", "storage"]) {
    addEventListener(type, wake, { signal });
  }
  const ticking = setInterval(() => mine.awaiting().some((view) => view.decision.deadline) && redraw(), TICK_MS);
  signal.addEventListener("abort", () => {
    clearInterval(ticking);
    wake();
  });

  function openTables() {
    if (away) return h("p.muted", "Open tables cannot be listed until the service is back.");
    if (!open) return h("p.muted", "Looking for open tables…");
    const joinable = open.tables.filter(({ id, seats }) => !stored(id).token
      && seats.some(({ taken, player }) => !taken && !player) && !seats.some(({ player }) => player && player === account()?.id));
    const more = changing(() => {
      room = Math.min(MOST_LISTED, room + 2 * PAGE);
      wake();
    });
    const none = `No ${open.tables.length ? "other " : ""}listed table has a free seat just now.`;
    return [
      !joinable.length && !open.next && h("p.muted", none),
      h("ul.tables", joinable.map((one) => openTableRow(games.named(one.game), one))),
      open.next && room < MOST_LISTED && h("button.link", { onclick: more }, "Show more"),
    ];
  }

  const draw = () => [
    masthead(null, h("a", { href: leaderboardLink() }, "Leaderboard"),
      account() && h("a", { href: ACCOUNT }, "Account"), h("a", { href: "/docs" }, "API")),
    h("div.away", { role: "alert" },
      away && h("p", "The service cannot be reached, so this may be out of date. Reconnecting…")),
    h("main.lobby", { tabindex: -1 },
      h("div.welcome",
        h("div", h("h1", "Games of the art world"),
          h("p.muted", "Play against AI at once, or set up a table and send its link to friends.")),
        who(signUp)),
      invitations.draw(),
      mine.draw(),
      h("ul.games", games.all.map((game) => gameCard(game, decks.get(game.id)))),
      h("div.lists",
        h("section", h("h2", "Open tables"), openTables()),
        !away && bots.draw(),
        h("section", h("h2", "Records"),
          h("p.muted", "A game downloaded from its replay can be watched here again, and played on."),
          h("label.button.file", "Open a record…", h("input.unseen", {
            type: "file", accept: ".json,application/json",
            onchange: (event) => importFile(event.target),
          }))))),
  ];

  function title() {
    const { length } = mine.awaiting();
    return [away && "Offline", length > 0 && `(${length}) Your turn`, invitations.count() > 0 && "Invited"]
      .filter(Boolean).join(" · ");
  }

  return { title, draw };
}
