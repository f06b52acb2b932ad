// Lending my seat to built-in AI, or to an outside bot that is online.

import { botLabel, onlineBots } from "../lib/bots.js";
import { h } from "../lib/dom.js";
import { confirmed, redraw } from "../lib/page.js";
import { LEVELS, select } from "../parts/frame.js";

const STAND_IN = "normal";

/** Gives the function that draws the control. */
export function newAutopilot(game, session) {
  let bots = null;

  function lookForBots() {
    bots ??= [];
    onlineBots(game.id, { tries: 1 }).then((found) => (bots = found), () => {}).finally(redraw);
  }

  async function choose(choice) {
    const bot = bots.find(({ id }) => id === choice);
    if (!bot) return session.setAutopilot(choice);
    const warning = "This bot is somebody else’s program. Its owner will see your seat’s secrets until you take "
      + "the seat back, and can remember them.";
    if (await confirmed(`Lend your seat to ${bot.name}?`, warning, "Lend my seat")) await session.setAutopilot(STAND_IN, bot.id);
  }

  return () => {
    if (!bots) lookForBots();
    const { view: { seats }, me, autopilot } = session;
    const { bot, bot_name } = seats[me];
    const free = bots.filter(({ id }) => !seats.some((one) => one.bot === id || one.player === id));
    const choices = [[null, "Off"], ...LEVELS, ...(bot ? [[bot, `Bot: ${bot_name}`]] : []),
      ...free.map((one) => [one.id, botLabel(one, game.id)])];
    return h("label", "Autopilot", select(choices, bot ?? autopilot, choose, { onfocus: lookForBots }));
  };
}
