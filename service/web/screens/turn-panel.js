// The turn panel: who is asked, my news, my offers and my aids. On a phone it docks at the bottom.

import { h } from "../lib/dom.js";
import { isOver } from "../lib/stream.js";
import { measuring } from "../lib/viewport.js";
import { listed } from "../lib/words.js";
import { draftBar, draftNotes } from "../parts/draft-bar.js";
import { explainBar, explainButton } from "../parts/explain.js";
import { offlineNotice } from "../parts/frame.js";
import { news } from "../parts/news.js";
import { newOfferList } from "../parts/offer-list.js";
import { moveButton, plainOffers } from "../parts/offers.js";
import { verdict } from "../parts/result.js";
import { rulesButton } from "../parts/rules.js";
import { runningScore } from "../parts/scoresheet.js";
import { clock, nameOf, whoseTurn } from "../parts/seats.js";
import { newAutopilot } from "./autopilot.js";
import { newOrders } from "./orders.js";
import { ending } from "./table-ending.js";
import { meanwhile } from "./table-people.js";

export const neverBegan = (view) => isOver(view.status) && !view.state;

export function headline({ view, decision, me, autopilot }) {
  if (view.status === "open") return "Waiting for players";
  if (neverBegan(view)) return "This table was closed";
  if (isOver(view.status)) return verdict(view, me);
  if (decision) return "Your turn";
  if (view.decision?.ordered) return "Your orders are answering";
  return autopilot ? "Autopilot is playing for you" : whoseTurn(view);
}

function standpoint({ view, me }) {
  if (isOver(view.status)) return "The game is over";
  return me === null ? "You are watching" : `You are ${nameOf(view.seats, me)}`;
}

/** A sum in a hint reads as it does on the button that would send it. */
function hintWords(game, { offers }, { command, label }) {
  const offer = offers.find((one) => one.command.type === command.type && one.vary?.kind === "number");
  return offer ? `${offer.label} ${game.amount(command[offer.vary.field])}` : label;
}

function missingActions({ missing }) {
  return missing.length > 0 && h("div.missing", h("p.eyebrow", "Other actions: not now"),
    h("ul", missing.map(({ name, reason }) => h("li", h("b", `${name}: `), reason))));
}

/** The styles keep the raised feed and the keyboard's focus clear of the dock. */
const publishHeight = measuring((panel) => {
  // Each change restyles the whole page, so a panel that is beside the board does not count.
  const docked = getComputedStyle(panel).position !== "static";
  document.documentElement.style.setProperty("--dock", `${docked ? panel.offsetHeight : 0}px`);
});

/** Gives the function that draws the panel for a scene. */
export function newTurnPanel(game, session, feedPanel, guide, recap) {
  const offerList = newOfferList();
  const orders = newOrders(game, session);
  const autopilotControl = newAutopilot(game, session);
  let shown = null;

  function question(scene) {
    const { hint, refusal } = session;
    const { decision, turn } = scene;
    const sending = turn?.busy ?? session.sending;
    // Only the offers scroll, so that a refusal or a hint is never out of sight.
    return [
      refusal && h("p.refusal", { role: "alert" }, refusal),
      hint && h("div.hint", { role: "status" },
        h("p", h("span.move", h("b", "Hint: "), hintWords(game, decision, hint)),
          hint.reason && h("span.reason", hint.reason)),
        moveButton(scene, hint.command, "Play it")),
      h("div.question", { key: decision.id, "data-decision": decision.id, "aria-busy": sending },
        offerList([game.controls(scene) ?? plainOffers(scene), missingActions(decision), draftNotes(scene)],
          game.decline(scene))),
      draftBar(scene),
    ];
  }

  function aids({ turn }) {
    const { decision, table, autopilot } = session;
    return h("div.aids",
      autopilotControl(),
      autopilot && h("button.link", { onclick: () => session.setAutopilot(null) }, "Take my seat back"),
      orders.button(),
      feedPanel.button(),
      decision && table.hints && game.hintable(decision) && !turn?.closed &&
        h("button.link", { onclick: () => (turn?.steps.length ? turn : session).askForHint() }, "Hint"),
      // Or Talk would slide under a finger that is going for Hint.
      !decision && !autopilot && table.hints && h("span.hint-gap"));
  }

  return (scene) => {
    const { view, me, table } = session;
    const { decision, events = session.events } = scene;
    shown = scene.view;
    const playing = view.status === "playing";
    const callers = playing ? table.abort_calls.map((seat) => nameOf(view.seats, seat)) : [];
    const deadline = decision ? decision.deadline : view.deadlines[0]?.at;
    return h("section.turn", { class: decision && "mine", "aria-label": "Turn", tabindex: -1,
      "data-home": true, after: publishHeight },
      h("div.turn-head",
        h("div", { role: "status" },
          h("p.eyebrow", decision ? `Your turn${scene.turn?.steps.length ? ": a draft" : ""}` : standpoint(session)),
          h("h2", decision ? decision.prompt : headline(session))),
        deadline && clock(deadline),
        (!playing || me === null) && feedPanel.button()),
      guide.card(scene),
      playing && news(game, { events, view, me, decision }),
      playing && recap.panel(scene),
      callers.length > 0 && h("p.help", `Asking to stop the game: ${listed(callers)}.`),
      decision && question(scene),
      playing && !decision && meanwhile(session),
      playing && me !== null && [orders.line(scene), aids(scene)],
      playing && (explainBar() ||
        h("div.teaching", runningScore(game, () => shown), explainButton(), rulesButton(game, table.options, "Rules"))),
      decision && h("p.help.way-back", "Esc brings the keyboard back here."),
      isOver(view.status) && ending(session),
      offlineNotice(session.online, session.sending ? "Still trying to send your move…" : undefined));
  };
}
