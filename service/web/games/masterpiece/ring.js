// The ring of spaces, with the pawns on it.

import { h } from "../../lib/dom.js";
import { disc } from "../../parts/seats.js";
import { millions } from "./money.js";
import { aboutSpace, SPACES } from "./spaces.js";

const COLUMNS = { wide: 11, tall: 6 };

const rowsFor = (columns, spaces) => spaces / 2 + 2 - columns;

/** Clockwise round a rectangle's edge, from its top left corner. */
function cell(index, columns, rows) {
  const [across, down] = [columns - 1, rows - 1];
  if (index <= across) return [index, 0];
  if (index <= across + down) return [across, index - across];
  if (index <= 2 * across + down) return [2 * across + down - index, down];
  return [0, 2 * (across + down) - index];
}

/** The style sheet picks between the two shapes. */
function place(index, spaces) {
  return Object.fromEntries(Object.entries(COLUMNS).flatMap(([shape, columns]) => {
    const [x, y] = cell(index, columns, rowsFor(columns, spaces));
    return [[`--${shape}-x`, x], [`--${shape}-y`, y]];
  }));
}

function pawn({ view, state }, seat) {
  const { position } = state.players[seat];
  const together = state.players.flatMap((other, at) => (other.position === position ? [at] : []));
  const shift = (together.indexOf(seat) - (together.length - 1) / 2) / Math.max(together.length, 2.5);
  const where = `on space ${position}, ${SPACES[state.ring[position].kind]}`;
  return disc(view.seats, seat, {
    class: ["pawn", seat === state.turn && "on-turn"],
    title: null,
    "data-explain": `Pawn: ${view.seats[seat].name} stands on ${SPACES[state.ring[position].kind]}, and moves clockwise.`,
    "data-piece": `pawn-${seat}`,
    "aria-label": `${view.seats[seat].name}, ${where}`,
    style: { ...place(position, state.ring.length), "--shift": shift },
  });
}

export function ring(scene, centre) {
  const { ring: spaces, players, turn } = scene.state;
  const shapes = Object.fromEntries(Object.entries(COLUMNS).flatMap(([shape, columns]) =>
    [[`--${shape}-columns`, columns], [`--${shape}-rows`, rowsFor(columns, spaces.length)]]));
  return h("div.ring", { style: shapes },
    centre,
    h("ol", { "aria-label": "The ring, clockwise" }, spaces.map(({ kind, amount }, index) =>
      h("li.space", { class: [kind, index === players[turn].position && "landed"],
        "data-explain": `${SPACES[kind]}: ${aboutSpace(scene.state, { kind, amount })}`,
        "data-space": index, style: place(index, spaces.length) },
        h("span", SPACES[kind]), amount && h("b", millions(amount))))),
    players.map((_, seat) => pawn(scene, seat)));
}
