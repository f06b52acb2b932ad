// The solo ranks, their conditions and the player's progress.

import { h } from "../../lib/dom.js";
import { counted, listed } from "../../lib/words.js";

// Each is [its heading, what it counts, a shortfall in words].
const MARKS = {
  tiles: ["Tiles", "Reputation tiles in your slots.", (short) => counted(short, "more reputation tile")],
  celebrity_works: ["Celebrity works", "Works that you bought, on show or sold, whose artists are Celebrities.",
    (short) => `${counted(short, "more work")} by a Celebrity`],
  goal_money: ["From cards", "Money from your Curator and Dealer cards together.", (short) => `${short} more from your cards`],
  money: ["Score", "Your final money; during play, your running score.", (short) => `${short} more money`],
};
const marks = (draw) => Object.entries(MARKS).map(([mark, words]) => draw(mark, words));

function nextStep({ rank, ranks }, verb) {
  const next = ranks[ranks.findIndex(({ name }) => name === rank) + 1];
  if (!next) return "There is none higher.";
  return `${next.name} ${verb} ${listed(marks((mark, [, , words]) => next.short[mark] && words(next.short[mark])).filter(Boolean))}.`;
}

function table({ reached, rank, ranks }) {
  const row = ({ name, needs, short }) => h("tr", { class: name === rank && "earned" },
    h("th", { scope: "row" }, name),
    marks((mark) => h("td", { class: short[mark] > 0 && "short" }, needs[mark], " ",
      h("span.small", short[mark] ? `${short[mark]} short` : "met"))));
  return h("table.ranks",
    h("thead", h("tr", h("th", { scope: "col" }, "Rank"),
      marks((_, [name, counts]) => h("th", { scope: "col", "data-explain": `${name}: ${counts}` }, name)))),
    h("tbody", ranks.map(row)),
    h("tfoot", h("tr", h("th", { scope: "row" }, "Reached"), marks((mark) => h("td", reached[mark])))));
}

export const nextRank = ({ state: { solo, phase } }) => solo && phase !== "over" &&
  h("p.next-rank", { "data-explain": "Solo rank: You win by meeting all four conditions of a rank. The table of ranks has them all." },
    h("b", solo.rank ? `${solo.rank} so far. ` : "No rank yet. "), nextStep(solo, "needs"));

export const soloRanks = ({ state, only }) => state.solo &&
  h("section.solo", { class: only("others") }, h("h2", "Solo ranks: meet a whole row to win"), table(state.solo));

export const ending = ({ state }) => state?.solo && h("div.solo-ending",
  h("p", "A rank needs its whole row, whatever the score. ", h("b", nextStep(state.solo, "needed"))), table(state.solo));
