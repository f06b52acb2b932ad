// The final scores, step by step.

import { h } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { scoresheets } from "./scoresheet.js";
import { namedDisc, nameOf } from "./seats.js";

export function verdict({ status, result, seats }, me) {
  if (status === "aborted") return "The game was stopped";
  const { winners } = result;
  if (!winners.length) return "Nobody wins";
  if (winners.length === 1 && winners[0] === me) return "You win";
  const names = listed(winners.map((seat) => nameOf(seats, seat)));
  return winners.length === 1 ? `${names} wins` : `${names} share the win`;
}

/** The board under the final scores, if there are any. A game's `finale` comes before their items. */
export function withResult(game, scene, board) {
  const { result, seats } = scene.view;
  if (!result) return [null, board];
  const won = (seat) => result.winners.includes(seat);
  const ranked = seats.map(({ seat }) => seat)
    .sort((a, b) => won(b) - won(a) || result.scores[b] - result.scores[a]);
  const row = (seat) => h("tr", { class: won(seat) && "winner" },
    h("th", { scope: "row" },
      h("span.seat-label", namedDisc(seats, seat), won(seat) && h("span.tag.gold", "winner"))),
    h("td.total", game.score(result.scores[seat])),
    result.breakdown.map((step) =>
      h("td", h("span.step-name", `${step.name}: `), game.score(step.points[seat]))));
  const headings = ["Player", "Total", ...result.breakdown.map((step) => step.name)];
  const items = scoresheets(game, scene.view, ranked);
  return [
    h("section.result",
      h("h2", "Final scores"),
      result.remark && h("p", result.remark),
      game.ending(scene),
      scoreTable("Final scores by step", headings, ranked.map(row)),
      !game.finale && items),
    board,
    game.finale && h("div.result-items", items),
  ];
}

export function scoreTable(label, headings, rows) {
  return h("div.scrolls", { tabindex: 0, role: "group", "aria-label": label },
    h("table.scores",
      h("thead", h("tr", headings.map((name) => h("th", { scope: "col" }, name)))),
      h("tbody", rows)));
}
