// How The Gallerist's events are staged, and where its replay's turns and marks lie.

import { h } from "../../lib/dom.js";
import { nameOf } from "../../parts/seats.js";
import { announce, fly, sound, stress } from "../../staging/cues.js";
import { artwork } from "./art.js";
import { icon, ticket, visitor } from "./tokens.js";
import { artistName } from "./words.js";

const NOTABLE = new Set(["work_bought", "work_sold", "celebrity_made", "intermediate_scored", "gallerist_end_triggered"]);
const COMES_FROM = { plaza: "lobby", lobby: "plaza", gallery: "lobby" };
const COINS_EACH = 3;

const spot = (id) => `[data-spot="${id}"]`;
const figure = (key) => `[data-watch="${key}"]`;
const artist = (id) => spot(`artist ${id}`);
const MARKET = spot("place market");

/** Where a seat's part of the board is out of view, its purse stands for it. */
const own = (selector, seat) => [selector, figure(`money-${seat}`)];

function crowd(place, seat, type) {
  if (place === "bag") return spot(`bag ${type}`);
  return place === "plaza" ? "[data-crowd=plaza]" : own(`[data-crowd="${place} ${seat}"]`, seat);
}

const walks = (type, from, to) => fly(visitor(type), from, to, { sound: "step" });
const coins = (from, to, sum) => fly(icon("money"), from, to, { count: sum / COINS_EACH, sound: "coins" });
const income = (seat, kind, sum, from = `[data-crowd="gallery ${seat}"]`) =>
  fly(icon(kind), from, figure(`${kind}-${seat}`), { count: sum / COINS_EACH, sound: kind === "money" ? "coins" : null });

const party = ({ view, me, live }, seat) => (live && seat === me ? "you" : h("bdi", nameOf(view.seats, seat)));

function trade(title, { seat, work }, sum, scene) {
  const words = ["By ", party(scene, seat), " for ", h("b", sum), " money"];
  return announce({ title, words, art: artwork(work), mine: seat === scene.me }, "gavel");
}

const intermediate = ({ money, influence }) => [
  announce({ title: "Intermediate scoring", words: "A stack of tickets has run out, and every gallery pays." }, "fanfare"),
  money.flatMap((sum, seat) => [...income(seat, "money", Math.min(sum, 1)), ...income(seat, "influence", Math.min(influence[seat], 1))]),
];

const turns = (events) => events.filter(({ data }) => data.type === "gallerist_turn_began")
  .map(({ version, data }) => ({ version, round: data.round }));

export const staging = {
  cues: {
    start_chosen: () => sound("step"),
    location_visited: () => sound("step"),
    artist_discovered: (data, scene) => [
      announce({ title: "Discovered", words: [artistName(scene.state, data.artist), ", by ", party(scene, data.seat)] }, "card"),
      stress(artist(data.artist)),
    ],
    collector_freed: (data) => walks("collector", artist(data.artist), crowd("plaza")),
    work_bought: (data, scene) =>
      [trade("Bought", data, data.price, scene), coins(figure(`money-${data.seat}`), artist(data.artist), data.price)],
    work_revealed: ({ work, visitors }) => visitors.map((type) => walks(type, crowd("bag", null, type), spot(`stack ${work.form}`))),
    work_sold: (data, scene) =>
      [trade("Sold!", data, data.work.value, scene), income(data.seat, "money", data.work.value, spot("place sales_office"))],
    artist_promoted: ({ seat, artist: id }) => fly(icon("influence"), figure(`influence-${seat}`), artist(id)),
    fame_gained: ({ seat, artist: id, fame }) => fly(icon("fame"), figure(`influence-${seat}`), figure(`fame-${id}`), { count: fame }),
    celebrity_made: ({ seat, artist: id, money }, { state }) => [
      announce({ title: "A Celebrity!", words: `Works by ${artistName(state, id)} are now Masterpieces.` }, "fanfare"),
      stress(artist(id)),
      income(seat, "money", money, artist(id)),
    ],
    assistants_hired: ({ seat, count, price }) => [
      coins(figure(`money-${seat}`), spot("place media_center"), price),
      fly(icon("assistant"), spot("place media_center"), own(spot(`office ${seat}`), seat), { count }),
    ],
    assistant_sent: ({ seat, source, cell, slot }) => fly(icon("assistant"),
      source === "office" ? own(spot(`office ${seat}`), seat) : spot(`place ${source}`),
      cell ? [spot(`cell ${cell}`), MARKET] : spot(`contract ${seat} ${slot}`), { sound: "step" }),
    market_bid_made: ({ seat, cell, price }) => coins(figure(`money-${seat}`), [spot(`cell ${cell}`), MARKET], price),
    income_gained: ({ seat, income: kind, amount }) => income(seat, kind, amount),
    ticket_gained: ({ seat, colour }) =>
      fly(ticket(colour), spot(`tickets ${colour}`), own(figure(`tickets-${seat}-${colour}`), seat)),
    ticket_used: ({ seat, visitor: type, to, rival }) => walks(type, crowd(COMES_FROM[to], rival ?? seat), crowd(to, seat)),
    visitor_invited: ({ seat, visitor: type, origin }) => walks(type, crowd(origin, seat, type), crowd("gallery", seat)),
    visitor_dismissed: ({ seat, visitor: type, origin }) => walks(type, crowd(origin, seat), crowd("plaza")),
    intermediate_scored: intermediate,
    gallerist_end_triggered: ({ final_round: last }) =>
      announce({ title: "The end is near", words: `Round ${last} is the last.`, mine: true }, "reveal"),
    galleries_closed: () => sound("fanfare"),
  },
  counted: (key) => /^(money|influence|fame)-/.test(key),
  notable: ({ type }) => NOTABLE.has(type),
  turns,
};
