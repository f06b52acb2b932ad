// A newcomer's first turn, and a word on each space when they first meet it.

import { millions, roughly } from "./money.js";
import { aboutSpace, landedOn, SPACES } from "./spaces.js";

const RECENT = 40; // Events.

const asked = (kind) => ({ decision }) => decision?.kind === kind;

function secret({ state, me }) {
  const [own, another] = state.players[me].paintings;
  if (!own?.cards || another) return "";
  return ` Yours is ${own.value ? `worth ${millions(own.value)}` : "a forgery, worth nothing"}.`;
}

const atSpace = (kind) => ({
  id: kind, when: asked(kind), target: ".space.landed", title: SPACES[kind],
  words: ({ state }) => aboutSpace(state, landedOn(state)),
});

export const guide = [
  // Not before I am asked, or play would go on while I read.
  { id: "aim", when: ({ decision }) => Boolean(decision), target: ".collection.own", title: "Your collection",
    words: (scene) => `Your cash and these paintings make your fortune. Only its owner knows a painting’s value.${secret(scene)}` },
  { id: "bid", when: asked("bid"), target: ".lot", title: "An auction",
    words: "You bid without seeing the value card, and gain if you pay less than it shows. Only the highest bidder pays. A pass is final." },
  { id: "roll", when: asked("roll"), target: ".turn-note", title: "Your turn",
    words: "Roll, move clockwise, and do what the space says. Point at any space, or tap it, to read about it." },
  { id: "tally", when: ({ state, decision }) => state.unseen_mean !== null && ["roll", "bid"].includes(decision?.kind),
    target: ".tally", title: "What is a painting worth?",
    words: ({ state }) => `Each hidden value is one of the cards that are not struck out here. They average ${roughly(state.unseen_mean)}.` },
  { id: "private_auction", when: asked("private_auction"), target: ".offered", title: SPACES.private_auction,
    words: "The player before you must auction a painting, and you pick it without seeing its value. You may then bid for it." },
  { id: "selling", target: null, title: "Your painting had to go to auction",
    when: ({ events, me, decision }) => decision?.kind !== "bid" && events.slice(-RECENT).some(({ data }) => data.type === "auction_opened" && data.seller === me),
    words: "On a Private Auction space the next player picks one of your paintings, unseen. The others bid for it, and the price is yours." },
  ...["buy_from_bank", "sell_to_bank", "collect", "buy_from_player", "forced_sale"].map(atSpace),
  { id: "end", when: ({ state }) => state.paintings_left <= 2, target: ".bank", title: "The end is near",
    words: "The game closes once the bank is out of paintings. Yours then count at their value, so you need not sell them." },
];
