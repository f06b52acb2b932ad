// A seat's score item by item, as the view gives it.

import { h } from "../lib/dom.js";
import { ask } from "../lib/page.js";
import { namedDisc } from "./seats.js";

function entry(game, kind, { name, points, note }) {
  return h("tr", { class: kind },
    h("th", { scope: "row" }, name, note && h("span.help", note)), h("td", game.score(points)));
}

function scoresheet(game, { total, lines }) {
  return h("table.scoresheet",
    lines.map((line) => h("tbody", entry(game, "line", line), line.items.map((item) => entry(game, "item", item)))),
    h("tfoot", entry(game, "line", { name: "Total", points: total })));
}

/** Mine first, and open. `ranked` are the seats, best first. */
export function scoresheets(game, { scoresheets: sheets, seats, seat: me }, ranked) {
  const order = me === null ? ranked : [me, ...ranked.filter((seat) => seat !== me)];
  return h("div.scoresheets", order.flatMap((seat) => sheets.find((sheet) => sheet.seat === seat) ?? []).map((sheet, place) =>
    h("details", { key: sheet.seat, open: place === 0 },
      h("summary", h("span.seat-label", namedDisc(seats, sheet.seat)),
        sheet.seat === me ? "How my score adds up" : "How it adds up"),
      scoresheet(game, sheet))));
}

/** `current()` gives the view on show, so that the open sheet keeps up with the game. */
export function runningScore(game, current) {
  const mine = () => current().scoresheets.find((sheet) => sheet.seat === current().seat);
  const open = () => ask("My score so far", () => mine() && scoresheet(game, mine()));
  return mine() && h("button.link.running-score", { onclick: open },
    "My score: ", h("b", { "data-watch": "my-score" }, game.score(mine().total)));
}
