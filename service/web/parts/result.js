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

export function resultSheet(game, scene) {
  const { result, seats } = scene.view;
  if (!result) return null;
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
  return h("section.result",
    h("h2", "Final scores"),
    result.remark && h("p", result.remark),
    game.ending(scene),
    scoreTable("Final scores by step", headings, ranked.map(row)),
    scoresheets(game, scene.view, ranked));
}

export function scoreTable(label, headings, rows) {
  return h("div.scrolls", { tabindex: 0, role: "group", "aria-label": label },
    h("table.scores",
      h("thead", h("tr", headings.map((name) => h("th", { scope: "col" }, name)))),
      h("tbody", rows)));
}
