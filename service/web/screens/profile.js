// A player: their ratings, and their games with the replay of each.

import { noteProfile, playerPath } from "../lib/account.js";
import { get } from "../lib/api.js";
import { challengeLink, plays } from "../lib/bots.js";
import { aside, h } from "../lib/dom.js";
import { ACCOUNT, leaderboardLink, profileLink, replayLink, setupLink } from "../lib/links.js";
import { pagedList } from "../lib/paged-list.js";
import { account } from "../lib/storage.js";
import { figure, signed } from "../lib/words.js";
import { masthead, sheet } from "../parts/frame.js";
import { scoreTable } from "../parts/result.js";
import { troubleScreen } from "./plain.js";

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

function ratingRow(games, { game, rating, games: played, wins }) {
  return h("tr",
    h("th", { scope: "row" }, h("a", { href: leaderboardLink(game) }, games.named(game).name)),
    h("td.total", rating), h("td", figure(played)), h("td", figure(wins)));
}

function gameRow(games, { table, game, status, ended, seat, won, seats, rating, change }) {
  const outcome = status === "aborted" ? "Stopped" : won ? "Won" : "Lost";
  const { name } = games.named(game);
  const rivals = seats.filter((_, other) => other !== seat).map((one, index) =>
    [index > 0 && ", ", one.player ? h("a", { href: profileLink(one.player) }, h("bdi", one.name)) : h("bdi", one.name)]);
  return h("li", { key: table },
    h("div",
      h("h3", name, " ", h("span.tag", { class: won && "gold" }, outcome)),
      h("p.muted", DAY.format(new Date(ended)), rivals.length > 0 && [" · with ", rivals],
        rating !== null && ` · rating ${rating} (${signed(change)})`)),
    h("a.button", { href: replayLink(table, { as: seat }) }, "Replay", aside(` of ${name}`)));
}

export async function profileScreen({ games, id, signal }) {
  const mine = id === account()?.id;
  const profile = await get(playerPath(id), { signal }).catch((refusal) => {
    if (refusal.status !== 404) throw refusal;
  });
  if (!profile) return troubleScreen("There is no such player. They may have deleted their account.");
  noteProfile(profile);
  const isBot = profile.kind === "bot";
  const history = await pagedList(playerPath(id, "history"), "games", { signal, token: mine ? account()?.token : null });

  const draw = () => [masthead(null, mine && h("a", { href: ACCOUNT }, "Account")), sheet(h("div.account",
    h("p.eyebrow", mine ? "My profile" : `${isBot ? "Bot" : "Player"} · ${profile.online ? "online" : "away"}`),
    h("h1", h("bdi", profile.name)),
    !mine && isBot && h("div.buttons", "Challenge at", games.all.filter((game) => plays(profile, game.id)).map((game) =>
      h("a.button", { href: challengeLink(profile, game.id) }, game.name))),
    !mine && !isBot && account() && h("div.buttons", "Invite to", games.all.map((game) =>
      h("a.button", { href: setupLink(game.id, { invite: id }) }, game.name))),
    h("section.stack.tight", h("h2", "Ratings"),
      profile.ratings.length
        ? scoreTable("Ratings by game", ["Game", "Rating", "Games", "Wins"], profile.ratings.map((one) => ratingRow(games, one)))
        : h("p.muted", "No rated game yet. Choose “Rated” when you set up a table.")),
    h("section.stack.tight", h("h2", "Games"),
      !history.rows.length && h("p.muted", "No game to show yet."),
      h("ul.tables.history", history.rows.map((row) => gameRow(games, row))),
      history.more(),
      h("p.help", mine ? "Others see only the games that were listed in the lobby."
        : "Only games that were listed in the lobby are shown."))))];
  return { title: () => profile.name, draw };
}
