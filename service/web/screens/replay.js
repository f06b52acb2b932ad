// The replay of a game that is over.

import { get, tablePath } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { tableLink } from "../lib/links.js";
import { ask, oneAtATime } from "../lib/page.js";
import { isOver } from "../lib/stream.js";
import { fortuneChart } from "../parts/chart.js";
import { latest, newFeed } from "../parts/feed.js";
import { linkField, masthead, select } from "../parts/frame.js";
import { rulesButton } from "../parts/rules.js";
import { deckNotice, readDeck } from "../parts/pictures.js";
import { resultSheet, verdict } from "../parts/result.js";
import { nameOf, whoseTurn } from "../parts/seats.js";
import { closedScreen, troubleScreen } from "./plain.js";
import { playOn } from "./play-on.js";
import { ReplayPlayer, SPECTATOR } from "./replay-player.js";

const SPEEDS = [[1800, "Slow"], [900, "Steady"], [250, "Fast"]];
const GLYPHS = {
  "To the start": "M3 3h2v10H3zM13 3v10L6 8z",
  "Step back": "M10.5 2.5 5 8l5.5 5.5 1.4-1.4L7.8 8l4.1-4.1z",
  Play: "M4 2v12l10-6z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  "Step forward": "M5.5 2.5 11 8l-5.5 5.5-1.4-1.4L8.2 8 4.1 3.9z",
  "To the end": "M11 3h2v10h-2zM3 3v10l7-5z",
};

function timeline(player) {
  const last = player.moments.length - 1;
  const jump = (index) => {
    player.stop();
    player.goTo(index);
  };
  const button = (name, onclick, props) =>
    h("button.square", { "aria-label": name, title: name, onclick, ...props },
      h("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d: GLYPHS[name] })));
  const [atStart, atEnd] = [player.index === 0, player.atEnd].map((is) => ({ "aria-disabled": is }));
  return [
    h("input", { type: "range", min: 0, max: last, value: player.index, "aria-label": "Timeline",
      "aria-valuetext": `Move ${player.index} of ${last}`,
      oninput: (event) => jump(Number(event.target.value)) }),
    h("div.transport",
      button("To the start", () => jump(0), atStart),
      button("Step back", () => jump(player.index - 1), atStart),
      button(player.playing ? "Pause" : "Play", () => (player.playing ? player.stop() : player.play()),
        { class: "primary" }),
      button("Step forward", () => jump(player.index + 1), atEnd),
      button("To the end", () => jump(last), atEnd),
      select(SPEEDS, player.beatMs, (ms) => (player.beatMs = ms), { "aria-label": "Speed" })),
  ];
}

/** A fork's seats change hands, so names always come from the moment on show. */
const eyesAt = (seats) => [
  ["all", "All-seeing"],
  ...seats.map(({ seat }) => [String(seat), nameOf(seats, seat)]),
  [SPECTATOR, "A spectator"],
];

export async function replayScreen({ games, id, query, signal }) {
  const table = await get(tablePath(id), { signal });
  if (!isOver(table.status)) {
    location.replace(tableLink(id));
    return troubleScreen("This game is not over yet.");
  }
  const game = games.named(table.game);
  const [asked] = eyesAt(table.seats).find(([value]) => value === query.get("as")) ?? ["all"];
  const player = new ReplayPlayer(table, asked, signal);
  const [{ standings }] = await Promise.all([
    get(tablePath(id, "standings"), { signal }),
    player.open(Number.parseInt(query.get("at"), 10) || 0),
    readDeck(table.options.deck, signal),
  ]);
  if (!player.view) return closedScreen(game);
  const feed = newFeed();
  const fork = oneAtATime(() => playOn(game, player));
  const share = () => {
    player.stop();
    ask("Link to this moment", () => linkField("It opens here, through these eyes", player.link));
  };

  function draw() {
    const { view } = player;
    const over = isOver(view.status);
    const scene = { view, state: view.state, me: view.seat, decision: null, draft: {}, live: false };
    const seek = (at) => player.show({ at });
    return [
      masthead(game.name, h("a", { href: tableLink(id) }, "Back to the table"), rulesButton(game, table.options),
        h("button.link", { onclick: share }, "Link to this moment"),
        h("a", { href: tablePath(id, "record"), download: true }, "Download the record")),
      h("div.away", { role: "alert" },
        !player.online && h("p", `Offline. Move ${player.index} will show when the service is back.`)),
      h("main.table.replay", { class: game.id, tabindex: -1, "data-version": view.version },
        h("div.rail",
          h("section.turn", { "aria-label": "Timeline", tabindex: -1, "data-home": true },
            h("div.turn-head", h("div",
              h("p.eyebrow", `Replay · move ${player.shownIndex} of ${player.moments.length - 1}`),
              h("h2", over ? verdict(view, null) : whoseTurn(view)))),
            latest(player.events),
            timeline(player),
            h("div.aids",
              h("label", "Eyes", select(eyesAt(view.seats), player.eyes, (next) => player.show({ eyes: next }))),
              h("button.link", { disabled: over, onclick: fork }, "Play on from here"))),
          fortuneChart({ standings, seats: view.seats, last: table.version, version: view.version,
            format: game.score, seek }),
          h("section.feed-panel", { "aria-label": "Feed" }, feed(player.events))),
        h("div.board", deckNotice(table.options.deck), resultSheet(game, scene), view.state && game.board(scene))),
    ];
  }

  return { title: () => `Replay · ${game.name}`, draw };
}
