// Everyone with a rated game, best first.

import { h } from "../lib/dom.js";
import { leaderboardLink, profileLink, setupLink } from "../lib/links.js";
import { pagedList } from "../lib/paged-list.js";
import { account } from "../lib/storage.js";
import { figure, listed } from "../lib/words.js";
import { masthead, sheet } from "../parts/frame.js";
import { scoreTable } from "../parts/result.js";
import { troubleScreen } from "./plain.js";

function standingRow({ player, name, rating, games, wins }, index) {
  return h("tr",
    h("th", { scope: "row" }, h("span.seat-label", h("span.place", index + 1),
      h("a.name", { href: profileLink(player) }, h("bdi", name)),
      player === account()?.id && h("span.tag.gold", "you"))),
    h("td.total", rating), h("td", figure(games)), h("td", figure(wins)));
}

export async function leaderboardScreen({ games, id, signal }) {
  const game = id ? games.all.find((one) => one.id === id) : games.all[0];
  if (!game) return troubleScreen("This service has no such game.");
  const { first, rows, more } = await pagedList(`/v1/games/${game.id}/leaderboard`, "standings", { signal });
  const anchors = first.anchors.map(({ level, rating }) => `${level} ${rating}`);

  const draw = () => [masthead(), sheet(h("div.account",
    h("h1", "Leaderboard"),
    h("nav.buttons.game-tabs", { "aria-label": "Games" }, games.all.map((one) =>
      h("a", { href: leaderboardLink(one.id), "aria-current": one === game ? "page" : null }, one.name))),
    rows.length ? scoreTable(`Standings in ${game.name}`, ["Player", "Rating", "Games", "Wins"], rows.map(standingRow))
      : h("p", `Nobody has finished a rated game of ${game.name} yet.`),
    more(),
    anchors.length > 0 && h("p.help", `AI’s ratings are fixed: ${listed(anchors)}.`),
    h("div.buttons", h("a.button", { href: setupLink(game.id, { rated: 1 }) }, "Set up a rated table"))))];
  return { title: () => `Leaderboard of ${game.name}`, draw };
}
