// How Stolen Paintings' events are staged, and where its replay's turns and marks lie.
// Only a scored round shows a picture, since until then the wall may have been taken back.

import { h } from "../../lib/dom.js";
import { counted, signed } from "../../lib/words.js";
import { picture } from "../../parts/pictures.js";
import { nameOf } from "../../parts/seats.js";
import { announce, sound, stress, turnUp, twoSided } from "../../staging/cues.js";

const PHASES = new Set(["round_began", "exhibition_closed", "theft_committed", "row_arranged", "round_scored"]);

function reveal({ round, thief, swaps, points }, { state, view, me, live }) {
  // The next round may have begun already, and then only a game by mail still has these pictures.
  const paintings = [state, state.last_reveal].find((one) => one?.round === round)?.paintings;
  const shown = (id) => picture(state.deck, paintings.find((painting) => painting.id === id));
  const seated = live && me !== null;
  const words = [
    seated && me === thief ? "You" : h("bdi", nameOf(view.seats, thief)), ` stole ${counted(swaps.length, "painting")}.`,
    seated && [" You score ", h("b", signed(points[me])), "."],
  ];
  const art = paintings && swaps.map(({ stolen, replacement }) => twoSided(shown(replacement), shown(stolen)));
  return [
    announce({ title: "The theft!", words, art, mine: seated }, "reveal"),
    stress(".row .exhibit.right"),
    turnUp(".swaps .exhibit"),
  ];
}

function turns(events) {
  let round = 0;
  return events.filter(({ data }) => PHASES.has(data.type))
    .map(({ version, data }) => ({ version, round: (round = data.round ?? round) }));
}

export const staging = {
  cues: {
    exhibition_closed: () => sound("gavel"),
    row_arranged: () => sound("step"),
    marks_sealed: () => sound("bid"),
    round_scored: reveal,
    case_closed: () => sound("fanfare"),
  },
  // Every second of the hourglass is for the wall. By mail, the thief has none.
  quiet: ({ state, me }) =>
    state.phase === "exhibition" && Boolean(state.grid) && !(state.study === "own_time" && me === state.thief),
  notable: ({ type }) => type === "round_scored",
  turns,
};
