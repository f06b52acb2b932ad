// What the galleries share: the round, the order of play, the plaza and the influence track.

import { h } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { disc, seatLabel } from "../../parts/seats.js";
import * as explain from "./explain.js";
import { nextRank } from "./ranks.js";
import { amount, icon, ticket, ticketsOf, visitor, visitors } from "./tokens.js";
import { DUMMY, DUMMY_NAME, END_CONDITIONS, ORDINALS, VISITORS } from "./words.js";

const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

const FEW_TICKETS = 2;
const NEAR_LIMIT = 10; // Rounds. The default limit is only a safeguard, which no usual game comes near.

export const scoringIsNear = (state) =>
  !state.intermediate_scored && Math.min(...Object.values(state.box_office)) <= FEW_TICKETS;

export function calendar({ state, only }) {
  const { round, final_round: last, dummy } = state;
  const ending = last && (round >= last ? "The final round: no kicked-out actions" : `Round ${last} is the last`);
  const limit = !last && state.round_limit - round < NEAR_LIMIT &&
    h("span.small", { "data-explain": "The round limit: The game ends by that round, even if nothing has triggered the end." }, ` of ${state.round_limit + 1} at most`);
  const progress = {
    no_tickets: `${total(state.box_office)} left`,
    two_celebrities: `${state.artists.filter(({ celebrity }) => celebrity).length} so far`,
    empty_bag: `${total(state.bag)} left`,
  };
  return h("div.calendar", { class: only("town") },
    h("h2", round ? ["Round ", h("span", { "data-watch": "round" }, round), limit] : "Setting out"),
    ending ? h("span.tag.gold", ending) : h("p.small", dummy ? "Ends at the first, or any two:" : "Any two end the game:"),
    h("ul", Object.entries(END_CONDITIONS).map(([condition, words]) => {
      const met = state.end_conditions.includes(condition);
      return h("li", { class: met && "met", "data-explain": explain.ENDINGS[condition] },
        `${words} (${met ? "met" : progress[condition]})`);
    })));
}

export const means = (player) => h("p.means",
  amount("money", player.money, `money-${player.seat}`),
  amount("influence", player.influence, `influence-${player.seat}`), ticketsOf(player));

const audience = (player) => h("div.audience.small",
  h("p", "Gallery ", h("span.tally", Object.keys(VISITORS).map((type) => h("span.amount", h("b", player.gallery[type]), visitor(type))))),
  h("p", "Bonuses pay ", amount("money", player.money_income), " ", amount("influence", player.influence_income)));

/** Everyone's means at a glance, in the order of play. */
export function purses(scene) {
  const { state } = scene;
  const order = state.order.length ? state.order : state.players.map(({ seat }) => seat);
  const purse = (owner, index) => {
    const player = state.players[owner];
    return h("li", { key: owner, class: owner === state.active && "active",
      "data-explain": owner === DUMMY ? explain.DUMMY : explain.purse(player, ORDINALS[index]) },
    h("p.who", h("b.place", `Plays ${ORDINALS[index]}`), owner === DUMMY ? DUMMY_NAME : seatLabel(scene, owner)),
    owner === DUMMY ? h("p.small", `${counted(state.dummy.reserve, "assistant")} in reserve`) : [means(player), audience(player)]);
  };
  return h("div.standing", { class: scene.only("town") },
    h("ol.purses", { "aria-label": "Order of play" }, order.map(purse)), nextRank(scene));
}

/** Visitors in the plaza, or in a seat's lobby or gallery. Each type is a spot. */
export function crowd({ spot }, counts, place, seat = null) {
  const id = seat === null ? place : `${place} ${seat}`;
  const types = Object.keys(VISITORS).filter((type) => counts[type]);
  return h("div.crowd", { "data-crowd": id }, types.length ? types.map((type) =>
    spot(`${id} ${type}`, "span", { key: type, explain: explain.party(type, place) },
      visitors(type, counts[type], seat === null ? 4 : 2))) : h("span.none", "nobody"));
}

export function square(scene) {
  const { state, spot } = scene;
  return h("section.square", { class: scene.only("plaza") },
    h("div.plaza", { "data-explain": explain.crowd("plaza") }, h("h2", "Plaza"), crowd(scene, state.plaza, "plaza")),
    h("div.stock", h("h3.small", "Bag"), Object.entries(state.bag).map(([type, count]) =>
      spot(`bag ${type}`, "p.amount", { explain: explain.bag(type) },
        h("b", { "data-watch": `bag-${type}` }, count), visitor(type))),
    h("h3.small", "Box office"),
    Object.entries(state.box_office).map(([colour, count]) =>
      spot(`tickets ${colour}`, "p.amount", { explain: explain.tickets(state, colour) },
        h("b", { "data-watch": `box-${colour}` }, count), ticket(colour))),
    !state.intermediate_scored && h("small.scoring",
      { class: scoringIsNear(state) && "near", "data-explain": explain.INTERMEDIATE }, "Bonuses pay when a colour runs out")));
}

export function influenceTrack({ state, view, me, only }) {
  const { payouts, fame_icons, money_icons } = state.board;
  return h("section.influence", { class: only(me === null ? "others" : "you", "media_center") },
    h("h2", "Influence"),
    h("p.small", "Step down to a ", icon("money", "money icon"), " to pay 1, or to a ",
      icon("fame", "fame icon"), " for 1 more fame or a kicked-out action."),
    h("ol", payouts.map((_, space) => h("li", { "data-explain": explain.influence(state.board, space) },
      h("span.markers", state.players.filter((player) => player.influence === space)
        .map(({ seat }) => disc(view.seats, seat, { key: seat, title: null, "data-piece": `marker-${seat}` }))),
      h("b", space),
      h("span.glyphs", money_icons.includes(space) && icon("money"), fame_icons.includes(space) && icon("fame"))))));
}
