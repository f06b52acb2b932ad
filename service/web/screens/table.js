// A live table: the game's board, and beside it the decision, the feed and talk.

import { get, tablePath } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { confirmed, oneAtATime, redraw } from "../lib/page.js";
import { announceTurn } from "../lib/turns.js";
import { newGreeter } from "../parts/briefing.js";
import { masthead, offlineNotice } from "../parts/frame.js";
import { rulesButton } from "../parts/rules.js";
import { Guide } from "../parts/guide.js";
import { deckNotice, readDeck } from "../parts/pictures.js";
import { withResult } from "../parts/result.js";
import { newAutoScroll } from "../parts/auto-scroll.js";
import { soundButton } from "../staging/sound.js";
import { DraftTurn } from "./draft-turn.js";
import { newFeedPanel } from "./feed-panel.js";
import { closedScreen, troubleScreen, waitingScreen } from "./plain.js";
import { adoptLink, share } from "./table-links.js";
import { showPlayers } from "./table-people.js";
import { TableSession } from "./table-session.js";
import { TableStage } from "./table-stage.js";
import { headline, neverBegan, newTurnPanel } from "./turn-panel.js";
import { newWaitingRoom } from "./waiting-room.js";

const TICK_MS = 500;

async function callToStop(session) {
  const sentence = session.me === null ? "It ends with no result."
    : "It ends with no result once every player has asked. Your next move takes your call back.";
  if (await confirmed("Stop this game?", sentence, "Stop the game")) await session.abort();
}

function tools(game, session, stop) {
  const { view, me, host } = session;
  const hostsOnlyAi = host && view.seats.every((seat) => seat.kind === "ai");
  return [
    rulesButton(game, session.table.options),
    h("button.link", { onclick: () => showPlayers(session) }, "Players"),
    h("button.link", { onclick: () => share(session) }, "Links"),
    view.status === "playing" && (me !== null || hostsOnlyAi) &&
      h("button.link", { onclick: stop }, "Stop"),
    soundButton(),
  ];
}

/** A board can hold dozens of tab stops. */
function backToTheTurn({ key, currentTarget }) {
  if (key === "Escape") currentTarget.querySelector(".turn")?.focus({ preventScroll: true });
}

export async function tableScreen({ games, id, query, signal }) {
  const table = await get(tablePath(id), { signal });
  await Promise.all([adoptLink(table, query), readDeck(table.options.deck, signal)]);
  const game = games.named(table.game);
  const session = new TableSession(table, signal);
  const feedPanel = newFeedPanel(session);
  const autoScroll = newAutoScroll();
  const waitingRoom = newWaitingRoom(game, session);
  const guide = new Guide(game);
  const greet = newGreeter(game, session);
  const staging = new TableStage(game, session);
  const turnPanel = newTurnPanel(game, session, feedPanel, guide, staging.recap);
  const draftTurn = game.drafts && new DraftTurn(game, session);
  const stop = oneAtATime(() => callToStop(session));
  const ticking = setInterval(() => {
    const { view } = session;
    if (view) announceTurn(view, game.name);
    const timed = view?.deadlines.length || view?.seats.some(({ takeover_at }) => takeover_at);
    if (timed || (view?.status === "open" && table.fills_at)) redraw();
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));

  function draw() {
    const { view, me, decision, draft, gone, online } = session;
    if (gone) return troubleScreen(gone).draw();
    if (!view) return (online ? waitingScreen() : troubleScreen("The table cannot be reached.", true)).draw();
    if (neverBegan(view)) return closedScreen(game).draw();
    const send = (command) => session.send(decision.id, command);
    const real = { view, state: view.state, me, decision, draft, send, events: session.events, hint: session.hint, live: true };
    const drafted = draftTurn?.over(real) ?? real;
    const scene = { ...drafted, send: (...move) => (guide.moveOn(), drafted.send(...move)) };
    guide.follow(scene);
    staging.follow(scene);
    // A hint or a refusal turns the page back to the subject, even if the player has looked away.
    const occasion = `${scene.decision?.id} ${Boolean(session.hint)} ${session.refusal} ${guide.step?.id}`;
    const scroll = view.result ? autoScroll("end", [game.finale ?? [], ".result"].flat())
      : autoScroll(occasion, guide.step?.target ?? (decision && game.subject(scene)));
    const after = (node) => {
      guide.outline(node);
      scroll(node);
      greet(scene);
    };
    return [
      masthead(game.name, tools(game, session, stop)),
      h("main.table", { class: view.status !== "open" && game.id, tabindex: -1,
        "data-version": view.version, onkeydown: backToTheTurn, after },
        h("div.rail",
          view.status === "open" ? offlineNotice(online) : turnPanel(scene),
          feedPanel.section()),
        h("div.board",
          deckNotice(table.options.deck),
          withResult(game, scene, view.state && view.status !== "open" && game.board(scene)),
          view.status === "open" && waitingRoom()),
        view.status !== "open" && staging.stage.layers()),
    ];
  }

  const title = () => [!session.online && "Offline", session.view && headline(session), game.name]
    .filter(Boolean).join(" · ");
  return { title, draw };
}
