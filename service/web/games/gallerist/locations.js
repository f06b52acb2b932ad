// The Sales Office, the Media Center and the International Market.

import { h } from "../../lib/dom.js";
import { artwork } from "./art.js";
import { location } from "./door.js";
import * as explain from "./explain.js";
import { amount, bonus, contractFace, formName, piece, tileFace, visitor } from "./tokens.js";
import { FORMS } from "./words.js";

export function salesOffice(scene) {
  const { state, spot } = scene;
  return location(scene, { place: "sales_office", actions: "Sign · Sell" },
    h("div.piles", state.contract_piles.map(([top, ...under], pile) => (top
      ? spot(`pile ${pile}`, "div.contract",
        { class: under.length && "deep", "data-piece": `contract-${top.id}`, explain: explain.pile(scene, top) }, contractFace(top))
      : h("div.vacant")))),
    spot("contract deck", "p.small.deck", { explain: explain.DECK }, `Deal more: ${state.contract_deck} in the deck`));
}

export function mediaCenter(scene) {
  const { state, spot, me } = scene;
  const { promotions, hiring } = state.board;
  const hired = me === null ? 0 : hiring.length - state.players[me].queue;
  return location(scene, { place: "media_center", actions: "Promote an artist · Hire" },
    h("h3.small", "Promotion to levels 1 to ", promotions.length, ": cost and bonus"),
    h("ol.steps", promotions.map((step, index) =>
      h("li", { "data-explain": explain.promotion(step, index) }, amount("influence", step.cost), bonus(step.bonus)))),
    h("h3.small", me === null ? "Hiring assistants" : "Your assistants to hire"),
    h("ol.steps", hiring.map((step, index) => (index < hired ? h("li.spent", "hired")
      : spot(`hire ${index + 1 - hired}`, "li", { explain: explain.hire(scene, step, index) },
        amount("money", step.cost), bonus(step.bonus))))));
}

function columnHead(scene, column) {
  const { influence, needs, majority, number } = column;
  const group = (types) => h("span.glyphs", types.map((type, index) => [index > 0 && "/", visitor(type)]));
  return h("th", { scope: "col", "data-explain": explain.column(scene, column) },
    h("p", `Column ${number} `, amount("influence", `+${influence}`)),
    h("p.needs", needs.map((types, index) => [index > 0 && "+", group(types)])),
    h("p", amount("money", majority.join(" / "))));
}

function marketCell(scene, cell) {
  if (!cell) return h("td");
  const face = cell.tile ? tileFace(cell.tile) : bonus(cell.bonus);
  return h("td", scene.spot(`cell ${cell.id}`, "div.cell", { class: cell.tile && "tiled", explain: explain.cell(scene, cell) },
    cell.assistant === null ? face : piece(scene.view.seats, cell.assistant, "assistant")));
}

function easels({ state, view, spot }) {
  return state.easels.length > 0 && h("div.easels",
    h("div", { "data-explain": "Bids: Each player’s bids add up, highest first. At the end they choose renowned works in this order." },
      h("h3.small", "Renowned works"),
      h("p.bids", state.bids.length ? state.bids.map(({ owner, total }) =>
        h("span.amount", piece(view.seats, owner, "assistant"), h("b", total))) : h("span.none", "no bids yet"))),
    state.easels.map((work) => spot(`work ${work.id}`, "div.work", { key: work.id, explain: explain.renowned(work) },
      artwork(work), h("b.worth", work.value), h("p", formName(work.form)))));
}

export function market(scene) {
  const { state } = scene;
  const columns = state.board.columns.filter(({ number }) => state.market.some((cell) => cell.column === number));
  const absent = columns.findIndex(({ number }, index) => number > index + 1) + 1;
  const rowOf = (cell) => cell.form ?? cell.price;
  const rows = [...new Set(state.market.map(rowOf))];
  const cellAt = (row, { number }) => state.market.find((cell) => rowOf(cell) === row && cell.column === number);
  return location(scene, { place: "market", actions: "Take a reputation tile · Bid" },
    h("table.cells",
      absent > 0 && h("caption.small", `Column ${absent} is used only with more players.`),
      h("thead", h("tr", h("th.small", { scope: "col" }, h("p", "Lobby"), h("p", "Majority")),
        columns.map((column) => columnHead(scene, column)))),
      h("tbody", rows.map((row) => h("tr",
        h("th", { scope: "row" }, row in FORMS ? formName(row) : ["Bid ", amount("money", row)]),
        columns.map((column) => marketCell(scene, cellAt(row, column))))))),
    easels(scene));
}
