// Standing orders: a secret limit for the open auction, and "answer for me when there is no choice".

import { h } from "../lib/dom.js";
import { ask, changing, oneAtATime } from "../lib/page.js";
import { store, stored } from "../lib/storage.js";
import { stepper } from "../parts/offers.js";

const SLOW_CLOCK = 3600; // Seconds for a move.
const LONG_WAIT_MS = 10 * 60_000;
const RECENT = 60; // Events.

/** By its clock, or with none by how long people have lately kept each other waiting. */
function isSlow({ table, view, events }) {
  if (view.seats.filter(({ kind }) => kind === "human").length < 2) return false;
  if (table.decision_seconds) return table.decision_seconds >= SLOW_CLOCK;
  const start = events.findLastIndex(({ data }) => data.type === "game_started");
  const times = events.slice(Math.max(start, events.length - RECENT)).map(({ time }) => Date.parse(time));
  return times.some((time, index) => time - times[index - 1] >= LONG_WAIT_MS);
}

/** Gives the parts of the turn panel that show and change this seat's orders. */
export function newOrders(game, session) {
  const leave = oneAtATime((orders) => session.leaveOrders(orders));
  const lotNow = () => (session.view.status === "playing" ? game.lot(session.view.state, session.me) : null);
  const link = (words, onclick) => h("button.link", { "data-once": true, onclick }, words);

  function askForLimit(draft) {
    const lot = lotNow();
    let limit = session.view.orders.limit ?? draft?.amount ?? lot.min;
    ask("Leave a secret limit", (close) => {
      const now = lotNow();
      // Or the limit would be left for the next lot.
      if (now?.key !== lot.key) return h("p", { role: "status" }, `The bidding for ${lot.name} is over for you.`);
      const range = { ...now, min: Math.min(now.min, limit) }; // A rival's bid must not raise it.
      const confirm = () => {
        close();
        leave({ limit });
      };
      return [
        h("p", `Whenever it is your turn to bid for ${lot.name}, the least bid is made for you. Once that would `,
          "pass your limit, you pass. Nobody learns the limit until the game is over."),
        range.max > range.min && stepper(range, limit, (next) => (limit = next), "Limit", game.amount),
        h("div.buttons", h("button.primary", { onclick: confirm }, `Bid for me up to ${game.amount(limit)}`)),
      ];
    });
  }

  function limitLine({ draft }) {
    const { limit } = session.view.orders;
    if (limit !== null) {
      return h("p.orders", h("span", "Your secret limit: ", h("b", game.amount(limit))),
        link("Change", () => askForLimit()), link("Withdraw", () => leave({ limit: null })));
    }
    return h("p.orders", { class: isSlow(session) && "suggested" },
      h("span", "No need to wait for each bid."), link("Leave a limit", () => askForLimit(draft)));
  }

  function suggestion() {
    const { view, decision, id } = session;
    const noChoice = !decision || (decision.offers.length === 1 && !decision.offers[0].vary);
    if (view.orders.forced || !noChoice || stored(id).declinedOrders || !isSlow(session)) return null;
    return h("p.orders.suggested", h("span", "Answer for you when there is no choice?"),
      link("Yes", () => leave({ forced: true })),
      link("No", changing(() => store(id, { declinedOrders: true }))));
  }

  const askForOrders = () => ask("Standing orders", () => [
    h("label.check",
      h("input", { type: "checkbox", checked: session.view.orders.forced,
        onchange: ({ target }) => leave({ forced: target.checked }) }),
      "Answer for me when there is no choice"),
    h("p.help", "A move that is your only legal one is then made at once, even while you are away. ",
      "Every real decision still waits for you."),
  ]);

  return {
    line(scene) {
      if (session.autopilot) return null; // Orders rest.
      return lotNow() ? limitLine(scene) : game.forcedMoves && suggestion();
    },
    button: () => game.forcedMoves && !session.autopilot &&
      link(session.view.orders.forced ? "Orders ✓" : "Orders", askForOrders),
  };
}
