// Each player's board.

import { h, times } from "../../lib/dom.js";
import { counted, spoken } from "../../lib/words.js";
import { fromMySeat, nameOf, seatColour, seatLabel } from "../../parts/seats.js";
import { artwork } from "./art.js";
import { amount, bonus, contractFace, formName, piece, tally, ticket, tileFace } from "./tokens.js";
import { party } from "./town.js";
import { artistName } from "./words.js";

const room = (name, heading, ...content) => h("div.room", { class: name }, h("h3.eyebrow", heading), content);

function work({ spot }, one) {
  const by = one.artist ? artistName(one.artist) : `renowned ${one.form}`;
  return spot(`work ${one.id}`, `the work by the ${by}`, "div.work",
    { key: one.id, class: one.masterpiece && "crowned" },
    artwork(one),
    one.masterpiece && h("span.tag.gold", "Masterpiece"),
    h("p", h("span.by", { class: one.artist?.split("-")[0] }, spoken(by)), h("b", one.value)));
}

function works(scene, player) {
  const { exhibited, sold, commission, commission_price: price, starting_tile: waiting } = player;
  const spare = Math.max(0, scene.state.board.exhibit_spaces - exhibited.length);
  return room("works", "On show",
    h("div.wall", exhibited.map((one) => work(scene, one)),
      times(spare, (index) => h("div.vacant", index === spare - 1 && waiting &&
        [tileFace(waiting), h("i.small", "with 3 on show")]))),
    commission && h("p.small", `Commission: the ${artistName(commission)}, for ${price}`),
    sold.length > 0 && h("p.small.sold", "Sold:", sold.map((one) => formName(one.form))));
}

function visitors(scene, player) {
  const { seat } = player;
  const whose = seat === scene.me ? "your" : `${nameOf(scene.view.seats, seat)}’s`;
  return h("div.room.visitors",
    h("h3.eyebrow", "Gallery"),
    party(scene, player.gallery, `gallery ${seat}`, `${whose} gallery`),
    h("p.small", "Bonuses pay ", amount("money", player.money_income), " ",
      amount("influence", player.influence_income)),
    h("p.small", `At most ${counted(player.collector_limit, "Collector")}`),
    h("h3.eyebrow", "Lobby"),
    party(scene, player.lobby, `lobby ${seat}`, `${whose} lobby`));
}

function office({ state, view, spot }, player) {
  const { seat } = player;
  const slot = (held, index) =>
    spot(`contract ${seat} ${index}`, `contract slot ${index + 1}`, "div", { class: held ? "contract" : "vacant" },
      held ? contractFace(held.card, held.back) : bonus(state.board.contract_slots[index]),
      held?.assistant && piece(view.seats, seat, "assistant"));
  return room("office", "Contracts and office",
    h("div.slots", player.contracts.map(slot)),
    spot(`office ${seat}`, "the office", "div.desks", {},
      times(state.board.desks, (desk) =>
        desk < player.office ? piece(view.seats, seat, "assistant") : h("span.disc.assistant.empty")),
      h("span.small", `${player.queue} to hire`),
      player.location === null && state.kicked?.owner !== seat && state.phase !== "start" &&
        piece(view.seats, seat, "pawn")));
}

function reputation({ state, spot }, { seat, tiles }) {
  return room("reputation", "Reputation", h("div.slots", tiles.map((tile, index) =>
    spot(`slot ${seat} ${index}`, `reputation slot ${index + 1}`, "div", { class: tile ? "cell tiled" : "vacant" },
      tile ? tileFace(tile) : bonus(state.board.reputation_slots[index])))));
}

function goalCard(name, counts, { card, missing }) {
  return h("div.goal-card",
    h("h3", name, h("span.small", ` counts ${counts}`)),
    h("ul", card.goals.map((goal, index) => h("li", { class: !missing[index] && "met" },
      amount("money", goal.money),
      h("span.forms", goal.works.map(formName)),
      h("span.small", missing[index] ? `${missing[index]} to go` : "met")))));
}

function gallery(scene, seat) {
  const player = scene.state.players[seat];
  const { curator, dealer } = player;
  return h("section.gallery", { key: seat, "data-seat": seat, style: { "--seat": seatColour(seat) } },
    h("div.owner", h("h2", seatLabel(scene, seat)),
      h("p.means", amount("money", player.money), amount("influence", player.influence),
        tally(player.tickets, ticket))),
    h("div.rooms", works(scene, player), visitors(scene, player), office(scene, player),
      reputation(scene, player)),
    curator && dealer && h("div.goals",
      goalCard("Secret Curator card", "works on show", curator),
      goalCard("Secret Dealer card", "works sold", dealer)));
}

export const galleries = (scene) => fromMySeat(scene).map((seat) => gallery(scene, seat));

/** Everyone's means at a glance, since their boards lie further down. */
export function purses(scene) {
  return h("ul.purses", scene.state.players.map(({ seat, money, influence, tickets }) =>
    h("li", { class: seat === scene.state.active && "active" },
      seatLabel(scene, seat),
      h("p.means", amount("money", money, `money-${seat}`), amount("influence", influence, `influence-${seat}`),
        tally(tickets, ticket)))));
}
