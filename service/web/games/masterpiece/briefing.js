// What a newcomer reads before taking a seat, since the others may move first.

import { h } from "../../lib/dom.js";

const topic = (title, words) => h("section", h("h3", title), h("p", words));

export const briefing = () => h("div.briefing",
  topic("The richest collector wins", "The game ends when the bank’s paintings run out, or a few turns later. Your fortune is your cash plus your paintings."),
  topic("Values are secret", "A painting’s value is on a card that only its owner sees. Some are forgeries, worth nothing."),
  topic("A turn", "Roll, move round the ring, and do what the space says. Many spaces start an auction, so you will also bid in the others’ turns."));
