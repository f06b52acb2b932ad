// The running score of a game and its rematches.

import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { nameOf } from "./seats.js";

/** The table may have been read before its game ended, and then lacks the view's result. */
export function seriesLine(table, view) {
  const [{ series }, { seats }] = [table, view];
  const result = table.result ? null : view.result;
  if (!series || (!series.games && !result)) return null;
  const games = series.games + (result ? 1 : 0);
  const wins = seats.map(({ seat }) => series.wins[seat] + (result?.winners.includes(seat) ? 1 : 0));
  return h("p.series", h("b", `Wins after ${counted(games, "game")}: `),
    wins.map((count, seat) => [seat > 0 && " · ", h("span", h("bdi", seats[seat].kept_for ?? nameOf(seats, seat)), ` ${count}`)]));
}
