// The replay of a game that is over.

import { get, tablePath } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { tableLink } from "../lib/links.js";
import { ask, oneAtATime } from "../lib/page.js";
import { isOver } from "../lib/stream.js";
import { fortuneChart } from "../parts/chart.js";
import { linkField, masthead, offlineNotice, select } from "../parts/frame.js";
import { rulesButton } from "../parts/rules.js";
import { deckNotice, readDeck } from "../parts/pictures.js";
import { verdict, withResult } from "../parts/result.js";
import { nameOf, whoseTurn } from "../parts/seats.js";
import { soundButton } from "../staging/sound.js";
import { Stage } from "../staging/stage.js";
import { closedScreen, troubleScreen } from "./plain.js";
import { playOn } from "./play-on.js";
import { controls, listenForKeys } from "./replay-controls.js";
import { newReplayFeed } from "./replay-feed.js";
import { ALL_SEEING, ReplayPlayer, SPECTATOR } from "./replay-player.js";

const TWO_LINES = 56; // Characters of a headline at its full size.

/** The move just made, and under it what came of it. The notable outcome leads, since room is short. */
function moveMade(game, { view, made }) {
  const over = isOver(view.status);
  const [move, ...outcomes] = made;
  const notable = outcomes.filter(({ data }) => game.staging.notable(data));
  const rest = over ? [move] : [...notable, ...outcomes.filter((event) => !notable.includes(event))];
  const words = over ? verdict(view, null) : move.text;
  return h("div.move-made", { class: words.length > TWO_LINES && "long" },
    h("h2", words),
    h("p", rest.map(({ text }) => text).join(" ") || whoseTurn(view)));
}

function whereWeAre({ shownIndex, last, rounds }) {
  const round = rounds.findLast(({ move }) => move <= shownIndex)?.round;
  return `${round ? `Round ${round}` : "Replay"} · move ${shownIndex} of ${last}`;
}

function chartCaption({ view, shownEyes }) {
  if (shownEyes === ALL_SEEING) return "Scores, with every secret counted";
  const who = view.seat === null ? "a spectator" : h("bdi", nameOf(view.seats, view.seat));
  return ["Scores so far, counting only what ", who, " knew"];
}

/** A fork's seats change hands, so names always come from the moment on show. */
const eyesAt = (seats) => [
  [ALL_SEEING, "All-seeing"],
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
  const [asked] = eyesAt(table.seats).find(([value]) => value === query.get("as")) ?? [ALL_SEEING];
  const player = new ReplayPlayer(game, table, asked, signal);
  await Promise.all([
    player.open(Number.parseInt(query.get("at"), 10) || 0),
    readDeck(table.options.deck, signal),
  ]);
  if (!player.view) return closedScreen(game);
  listenForKeys(player);
  const feed = newReplayFeed(player);
  const stage = new Stage(game, signal);
  let staged = { move: player.shownIndex, eyes: player.shownEyes };
  const fork = oneAtATime(() => playOn(game, player));
  const share = () => {
    player.stop();
    ask("Link to this moment", () => linkField("It opens here, through these eyes", player.link));
  };

  /** A step forward is staged. On a step back the pieces return, and a jump just shows its board. */
  function news() {
    const [before, { shownIndex: move, shownEyes: eyes }] = [staged, player];
    staged = { move, eyes };
    if (move === before.move && eyes === before.eyes) return null;
    stage.clear();
    const step = eyes === before.eyes ? move - before.move : 0;
    return { events: step === 1 ? player.made : [], move: Math.abs(step) === 1, marked: step === 1, afresh: true };
  }

  function draw() {
    const { view } = player;
    const over = isOver(view.status);
    const scene = { view, state: view.state, me: view.seat, decision: null, draft: {}, live: false };
    stage.follow(scene, news());
    return [
      masthead(game.name, h("a", { href: tableLink(id) }, "Back to the table"), rulesButton(game, table.options),
        h("button.link", { onclick: share }, "Link to this moment"),
        h("a", { href: tablePath(id, "record"), download: true }, "Download the record"), soundButton()),
      h("main.table.replay", { class: game.id, tabindex: -1, "data-version": view.version },
        h("div.rail",
          h("section.turn", { "aria-label": "Timeline", tabindex: -1, "data-home": true },
            h("div.turn-head", h("div", { role: "status", "aria-busy": player.playing },
              h("p.eyebrow", whereWeAre(player)), moveMade(game, player))),
            controls(player),
            h("div.aids",
              h("label", "Eyes", select(eyesAt(view.seats), player.eyes, (next) => player.show({ eyes: next }))),
              h("button.link", { disabled: over, onclick: fork }, "Play on from here")),
            offlineNotice(player.online, `Move ${player.index} will show when the service is back.`)),
          fortuneChart({ rows: player.standings, until: player.horizon, last: player.last, move: player.shownIndex,
            seats: view.seats, caption: chartCaption(player), format: game.score, seek: (move) => player.jump(move) }),
          h("section.feed-panel", { "aria-label": "Feed" }, feed())),
        h("div.board", deckNotice(table.options.deck), withResult(game, scene, view.state && game.board(scene))),
        stage.layers()),
    ];
  }

  return { title: () => `Replay · ${game.name}`, draw };
}
