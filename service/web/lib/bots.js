// Outside bots: other people's programs, which can be given a seat.

import { playerPath } from "./account.js";
import { get } from "./api.js";
import { setupLink } from "./links.js";
import { account } from "./storage.js";

export const plays = (bot, game) => !bot.games.length || bot.games.includes(game);

export const ratingIn = (bot, game) => bot.ratings.find((one) => one.game === game)?.rating;

export const botLabel = (bot, game) => `Bot: ${bot.name}${ratingIn(bot, game) ? ` (${ratingIn(bot, game)})` : ""}`;

export const challengeLink = (bot, game) => setupLink(game, { bot: bot.id, rated: account() && 1 });

export async function onlineBots(game, options) {
  return (await get(game ? `/v1/bots?game=${encodeURIComponent(game)}` : "/v1/bots", options)).bots;
}

/** Those that are online, after the one that a link names, which may be away or unlisted. */
export async function botsOnOffer(game, wanted, signal) {
  const online = await onlineBots(game, { signal });
  if (!wanted || online.some(({ id }) => id === wanted)) return online;
  const named = await get(playerPath(wanted), { signal }).catch((refusal) => {
    if (refusal.status !== 404) throw refusal;
  });
  return named?.kind === "bot" ? [named, ...online] : online;
}
