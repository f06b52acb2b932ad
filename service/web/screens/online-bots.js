// The outside bots that are online, in the lobby.

import { challengeLink, onlineBots, plays, ratingIn } from "../lib/bots.js";
import { aside, h } from "../lib/dom.js";
import { profileLink } from "../lib/links.js";

const SHOWN = 8;

/** Gives `refresh()` and `draw()`. */
export function newOnlineBots(games, signal) {
  let bots = [];

  function row(bot) {
    const own = games.all.filter(({ id }) => plays(bot, id));
    const words = own.map(({ id, name }) => (ratingIn(bot, id) ? `${name}, rated ${ratingIn(bot, id)}` : name));
    // Its profile offers each of its games.
    const link = own.length === 1 ? challengeLink(bot, own[0].id) : profileLink(bot.id);
    return own.length > 0 && h("li", { key: bot.id },
      h("div", h("a", { href: profileLink(bot.id) }, h("bdi", bot.name)), h("p.muted", words.join(" · "))),
      h("a.button", { href: link }, "Challenge", aside(` ${bot.name}`)));
  }

  return {
    refresh: async () => (bots = await onlineBots(null, { signal, tries: 1 })),
    draw: () => bots.length > 0 && h("section.online-bots", h("h2", "Bots online"),
      h("ul.tables", bots.slice(0, SHOWN).map(row)),
      bots.length > SHOWN && h("p.help", `Setting up a table offers ${bots.length - SHOWN} more.`)),
  };
}
