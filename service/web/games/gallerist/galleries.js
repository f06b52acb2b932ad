// Each player's board.

import { h, times } from "../../lib/dom.js";
import { fromMySeat, seatColour, seatLabel } from "../../parts/seats.js";
import { artwork } from "./art.js";
import * as explain from "./explain.js";
import { face } from "./faces.js";
import { amount, bonus, contractFace, formName, piece, tileFace, visitor } from "./tokens.js";
import { crowd, means } from "./town.js";
import { artistName, FORMS } from "./words.js";

// The panes that show each part of my board, beside its own, since their decisions turn on it.
const MY_PANES = {
  owner: ["plaza"],
  goals: ["artists_colony", "sales_office", "market"],
  works: ["sales_office"],
  visitors: ["plaza", "market"],
  office: ["plaza", "sales_office"],
  reputation: ["market"],
};
const RIVALS_PANES = { owner: ["plaza"], visitors: ["plaza"] };

function work(scene, one, mine) {
  return scene.spot(`work ${one.id}`, "div.work",
    { key: one.id, class: one.masterpiece && "crowned", explain: explain.work(scene, one, mine) },
    artwork(one),
    one.artist ? [face(one.artist), h("b.worth", one.value)] : h("i.worth", "Renowned"),
    h("p", formName(one.form)));
}

function works(scene, player) {
  const { state } = scene;
  const { exhibited, sold, commission, commission_price: price, starting_tile: waiting } = player;
  const spare = Math.max(0, state.board.exhibit_spaces - exhibited.length);
  const space = (tile) => h("div.vacant", { "data-explain": explain.space(state.board, tile) },
    tile ? [tileFace(tile), h("i", "waiting")] : h("i", "no work"));
  const sales = Object.keys(FORMS).map((form) => [form, sold.filter((one) => one.form === form).length]);
  return [
    h("h3", "On show", commission && h("span.small", {
      "data-explain": `Commission: The right to buy one work by ${artistName(state, commission)} for ${price}, however famous by then. Its holder can discover nobody else until then.`,
    }, `Commission: ${artistName(state, commission)}, ${price}`)),
    h("div.wall", exhibited.map((one) => work(scene, one, player.seat === scene.me)),
      times(spare, (index) => space(index === spare - 1 && waiting))),
    sold.length > 0 && h("p.small.sold", { "data-explain": "Sold works: They count for the Dealer card, and each makes room for one more Collector." },
      "Sold:", sales.map(([form, count]) => count > 0 && h("span", count > 1 && `${count} `, formName(form)))),
  ];
}

function visitors(scene, player) {
  return [
    h("div", { "data-explain": explain.crowd("gallery") },
      h("h3", "Gallery", h("span.small", `at most ${player.collector_limit} `, visitor("collector"))),
      crowd(scene, player.gallery, "gallery", player.seat),
      h("p.small", { "data-explain": explain.income(player) }, "Bonuses pay ", amount("money", player.money_income), " ",
        amount("influence", player.influence_income))),
    h("div", { "data-explain": explain.crowd("lobby") }, h("h3", "Lobby"), crowd(scene, player.lobby, "lobby", player.seat)),
  ];
}

function office({ state, view, spot }, player) {
  const { seat } = player;
  const slot = (held, index) => {
    const [id, gives] = [`contract ${seat} ${index}`, state.board.contract_slots[index]];
    if (!held) return spot(id, "div.vacant", { explain: explain.contractSlot(gives, index) }, bonus(gives));
    return spot(id, "div.contract", { "data-piece": `contract-${held.card.id}`, explain: explain.contract(held.card, held) },
      contractFace(held.card, held.back, held.assistant && piece(view.seats, seat, "assistant")));
  };
  return [
    h("h3", "Contracts and office"),
    h("div.slots", player.contracts.map(slot)),
    spot(`office ${seat}`, "div.desks", { explain: explain.office(state.board, player) },
      times(state.board.desks, (desk) => h("span.desk", desk < player.office && piece(view.seats, seat, "assistant"))),
      h("span.small", `${player.queue} to hire`),
      player.location === null && !(state.kicked?.owner === seat && state.kicked.kind === "pawn") &&
        piece(view.seats, seat, "pawn")),
  ];
}

function reputation({ state, spot }, { seat, tiles }) {
  return [h("h3", "Reputation"), h("div.slots", tiles.map((tile, index) => {
    const [id, gives] = [`slot ${seat} ${index}`, state.board.reputation_slots[index]];
    return tile ? spot(id, "div.cell.tiled", { explain: explain.tile(tile) }, tileFace(tile))
      : spot(id, "div.vacant", { explain: explain.tileSlot(gives, index) }, bonus(gives));
  }))];
}

function goalCard(kind, name, counts, { card, missing }) {
  return h("div.goal-card", { class: kind, "data-explain": explain.CARDS[kind] },
    h("h3", name, h("span.small", counts)),
    h("ul", card.goals.map((goal, index) => h("li", { class: !missing[index] && "met" },
      amount("money", goal.money),
      goal.works.map(formName),
      h("span.small", missing[index] ? `${missing[index]} to go` : "met")))));
}

function gallery(scene, seat) {
  const player = scene.state.players[seat];
  const { curator, dealer } = player;
  const [own, panes] = seat === scene.me ? ["you", MY_PANES] : ["others", RIVALS_PANES];
  const shown = (part) => scene.only(own, ...(panes[part] ?? []));
  return h("section.gallery", { key: seat, "data-seat": seat, style: { "--seat": seatColour(seat) },
    class: [seat === scene.me && "own", scene.only(own, ...Object.values(panes).flat())] },
  h("div.owner", { class: shown("owner") }, h("h2", seat === scene.me && scene.live ? "Your gallery" : seatLabel(scene, seat)), means(player)),
  curator && dealer && h("div.goals", { class: shown("goals") },
    goalCard("curator", "Curator", "on show", curator),
    goalCard("dealer", "Dealer", "sold", dealer)),
  h("div.rooms", Object.entries({ works, visitors, office, reputation }).map(([name, draw]) =>
    h("div.room", { class: [name, shown(name)] }, draw(scene, player)))));
}

export const galleries = (scene) => fromMySeat(scene).map((seat) => gallery(scene, seat));
