// What the galleries share: the round, the plaza, the box office and the influence track.

import { h } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { disc } from "../../parts/seats.js";
import { crowd, icon, ticket, visitor } from "./tokens.js";
import { DUMMY_NAME, END_CONDITIONS, VISITORS } from "./words.js";

export function calendar({ state }) {
  const { round, final_round: last, dummy } = state;
  const ending = last && (round >= last ? "The final round" : `Round ${last} is the last`);
  return h("div.calendar",
    h("h2", round ? `Round ${round}` : "Choosing where to start"),
    ending && h("span.tag.gold", ending),
    dummy && h("span.small", `${DUMMY_NAME} has ${counted(dummy.reserve, "assistant")} in reserve`),
    h("p.small", dummy ? "No tickets, or any two, end the game:" : "Any two end the game:"),
    h("ul", Object.entries(END_CONDITIONS).map(([condition, words]) => {
      const met = state.end_conditions.includes(condition);
      return h("li", { class: met && "met" }, words, met && " (met)");
    })));
}

/** Visitors in one place, each type a spot. */
export const party = ({ spot }, counts, place, where) => crowd(counts, (type, figures) =>
  spot(`${place} ${type}`, `${VISITORS[type]}s in ${where}`, "span", { key: type }, figures));

export function square(scene) {
  const { state, spot } = scene;
  return h("section.square",
    h("div.plaza", h("h2", "Plaza"), party(scene, state.plaza, "plaza", "the plaza")),
    h("div", h("h2", "Bag"), h("div.stock", Object.entries(state.bag).map(([type, count]) =>
      spot(`bag ${type}`, `${VISITORS[type]}s in the bag`, "p", {},
        h("span.amount", visitor(type), h("b", count)), h("span.small", VISITORS[type]))))),
    h("div", h("h2", "Box office"), h("div.stock", Object.entries(state.box_office).map(([colour, count]) =>
      spot(`tickets ${colour}`, `${colour} tickets`, "p", {},
        h("span.amount", ticket(colour), h("b", count)),
        h("span.small", `${colour}, ${state.discards[colour]} used`))))));
}

export function influenceTrack({ state, view }) {
  const { payouts, fame_icons, money_icons } = state.board;
  return h("section.influence",
    h("h2", "Influence"),
    h("p.small", "Step down to a ", icon("money", "money icon"), " to pay 1, or to a ",
      icon("fame", "fame icon"), " for 1 more fame or a kicked-out action."),
    h("ol", payouts.map((payout, space) => h("li", { title: `Pays ${payout} at the end` },
      h("span.markers", state.players.filter((player) => player.influence === space)
        .map(({ seat }) => disc(view.seats, seat, { key: seat, "data-piece": `marker-${seat}` }))),
      h("b", space),
      h("span.glyphs", money_icons.includes(space) && icon("money"), fame_icons.includes(space) && icon("fame"))))));
}
