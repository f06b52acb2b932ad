// A newcomer's first turn, and a word on each thing as it first comes up.

import { scoringIsNear } from "./town.js";

const asked = (...kinds) => ({ decision }) => kinds.includes(decision?.kind);
const actingAt = (place) => (scene) => asked("act")(scene) && scene.state.players[scene.me].location === place;
const offered = (type) => ({ decision }) => Boolean(decision?.offers.some(({ command }) => command.type === type));

export const guide = [
  { id: "aim", when: asked("start", "move"), target: null, title: "You run an art gallery",
    words: ({ state }) => `Buy works while their artists are unknown, make the artists famous, then sell the works or keep them. ${
      state.dummy ? "Alone, you win by earning a rank." : "Most money at the end wins."}` },
  { id: "cards", when: asked("start", "move"), target: ".gallery.own .goals", title: "Your two secret cards",
    words: "They pay at the end: the Curator for works that you keep on show, the Dealer for works that you sell. Let them choose what you buy." },
  { id: "ranks", when: (scene) => asked("start", "move")(scene) && scene.state.solo !== null, target: ".next-rank", title: "Money alone earns no rank",
    words: "Each rank also takes reputation tiles, from the International Market, and money from your cards. This line says what the next one lacks." },
  { id: "start", when: asked("start"), target: ".door", title: "Choose where to start",
    words: "You take the tile on that door, which pays at the end. Your first turn must go elsewhere, so start away from the Artists Colony if you want to begin there." },
  { id: "move", when: asked("move"), target: ".door", title: "A turn: move, then act",
    words: "Choose a location, then one of its two actions. The Artists Colony is a good first stop. An assistant left behind earns you an extra action if a rival comes there." },
  { id: "colony", when: actingAt("artists_colony"), target: ".studios", title: "Discover or buy",
    words: "Choose an artist. The star is fame, and so the price; “worth” is what a work pays. Discovering is free, and holds today’s price for one work." },
  { id: "sales", when: actingAt("sales_office"), target: ".piles", title: "Sign or sell",
    words: "To sell a work you need a contract of its form. Signing is free, and an empty slot pays a ticket." },
  { id: "media", when: actingAt("media_center"), target: ".location.media_center", title: "Promote or hire",
    words: "Promote an artist whose work you own: fame raises its worth. Or hire assistants, whom the market and contracts need." },
  { id: "market", when: actingAt("market"), target: ".cells", title: "Reputation or a bid",
    words: "An assistant sent here stays for good. Tiles pay at the end, as do the most assistants in a column. The visitors in your lobby decide which columns are open." },
  { id: "payment", when: asked("payment"), target: null, title: "Influence can pay too",
    words: "Each step down to a coin on the influence track covers 1 of a price. Early on, cash is usually cheaper." },
  { id: "boost", when: asked("boost"), target: null, title: "A boost",
    words: "Each step down to a star on the influence track adds 1 fame. It is worth it when that raises what your works are worth." },
  { id: "tickets", when: (scene) => asked("ticket")(scene) || offered("use_ticket")(scene), target: null, title: "Tickets bring visitors",
    words: "Once a turn you may spend tickets: each moves a visitor with its letter from the plaza to your lobby, or on to your gallery. There Investors raise money bonuses, VIPs influence, and Collectors both." },
  { id: "confirm", when: asked("confirm"), target: null, title: "Confirm your turn",
    words: "Until you do, Undo takes back any step. “My score” shows what you would have if the game ended now, short of the final auction, and “Explain” tells what anything on the board is." },
  { id: "intermediate", when: (scene) => asked("move")(scene) && scoringIsNear(scene.state), target: ".stock", title: "Intermediate scoring is near",
    words: "When the box office first runs out of a colour, every gallery pays its money and influence bonuses. Bring visitors into yours before then." },
  { id: "kicked", when: asked("kicked"), target: null, title: "You were kicked out",
    words: "That earns an extra action: one of this location’s, for a drop in influence, or your tickets or a contract’s bonus for nothing." },
];
