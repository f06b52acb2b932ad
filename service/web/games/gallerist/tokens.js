// The small pieces: visitors, tickets, pawns, assistants, bonuses, contracts and tiles.

import { h, once, times } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { monogram, nameOf, seatColour } from "../../parts/seats.js";
import { DUMMY, DUMMY_NAME, FORMS, TICKET_FOR, UNITS, VISITORS } from "./words.js";

const SHAPES = {
  visitor: "M10 .8a3.4 3.4 0 1 1-.1 0zM2.5 19.3v-5c0-4 3-6.5 7.5-6.5s7.5 2.5 7.5 6.5v5z",
  ticket: "M.7 4h18.6v4a2 2 0 0 0 0 4v4H.7v-4a2 2 0 0 0 0-4z",
  money: "M10 1.5a8.5 8.5 0 1 1-.1 0z",
  influence: "M10 .8 19.2 10 10 19.2.8 10z",
  fame: "m10 1 2.7 5.9 6.4.7-4.8 4.4 1.3 6.3L10 15.1l-5.6 3.2L5.7 12 .9 7.6l6.4-.7z",
  contract: "M4 1.5h8l4 4v13H4zM7 9h6M7 12h6M7 15h4",
  assistant: "M10 1a3.3 3.3 0 0 1 2.6 5.4L19 9v3l-4.5-.5L17 19h-5l-2-3.5L8 19H3l2.5-7.5L1 12V9l6.4-2.6A3.3 3.3 0 0 1 10 1z",
  signature: "M2 18C4 9 9 3 18 2c-1 7-5 11-12 12zM2 18l10-10",
};
// Marks are drawn, not set in type, so that they stay bold at any size. Each is centred on 0, 0.
const MARKS = {
  I: "M0-3v6M-1.5-3h3M-1.5 3h3",
  V: "M-2.6-3 0 3l2.6-6",
  C: "M2.2-2a3 3 0 1 0 0 4",
  "?": "M-2-1.6a2 1.8 0 1 1 2 1.8v.6M0 3v.1",
  $: "M2.2-2.4C-3-5-4-.8 0 0s3 5-2.4 2.4M0-5V5",
};
const MARK_HEIGHTS = { visitor: 13.8, ticket: 10, money: 10 };
// Each is [width, height, outline, the baseline of its owner's letter].
const FIGURES = {
  pawn: [26, 34, "M13 1a6 6 0 0 1 3.5 10.9l2 1.1-1.5 2c.5 6 7 9 8 18H1c1-9 7.5-12 8-18l-1.5-2 2-1.1A6 6 0 0 1 13 1z", 30],
  assistant: [24, 24, "M12 .8a4 4 0 0 1 3.4 6.1L23 10v4l-4.5-.5L21 23h-7l-2-2.5-2 2.5H3l2.5-9.5L1 14v-4l7.6-3.1A4 4 0 0 1 12 .8z", 18.5],
  commission: [18, 18, "M1 1h12l4 4v12H1z", 14],
};

const glyphs = new Map();

function glyph(shape, label, { tone = shape, letter } = {}) {
  const props = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return once(glyphs, `${shape} ${label} ${tone} ${letter}`, () =>
    h("svg.glyph", { viewBox: "0 0 20 20", class: `as-${tone}`, ...props },
      h("path", { d: SHAPES[shape] }),
      letter && h("path.mark", { d: MARKS[letter], transform: `translate(10 ${MARK_HEIGHTS[shape]})` })));
}

export const icon = (shape, label = shape) => glyph(shape, label, { letter: shape === "money" && "$" });
export const amount = (shape, count, watch) => h("span.amount", h("b", { "data-watch": watch }, count), icon(shape));

export const visitor = (type) => glyph("visitor", VISITORS[type], { tone: type, letter: VISITORS[type][0] });

/** A ticket bears the letter of the visitor whom it moves. */
export function ticket(colour) {
  const type = TICKET_FOR[colour];
  if (!type) return glyph("ticket", "any ticket", { tone: "any", letter: "?" });
  return glyph("ticket", `${colour} ticket`, { tone: type, letter: VISITORS[type][0] });
}

/** A figure for each visitor of one type, or one with a number if there are more than `most`. */
export const visitors = (type, count, most) =>
  h("span.party", { role: "img", "aria-label": counted(count, VISITORS[type]) },
    count > most ? [h("b", count), visitor(type)] : times(count, () => visitor(type)));

export const ticketsOf = ({ seat, tickets }) => h("span.tally", Object.entries(tickets).map(([colour, count]) =>
  h("span.amount", h("b", { "data-watch": `tickets-${seat}-${colour}` }, count), ticket(colour))));

export const ownerName = (seats, owner) => (owner === DUMMY ? DUMMY_NAME : nameOf(seats, owner));

/** A pawn, an assistant or a commission: each has its own shape, and its owner's colour and letter. */
export function piece(seats, owner, kind, props = {}) {
  const dummy = owner === DUMMY;
  const [width, height, d, y] = FIGURES[kind];
  return h("svg.figure", { class: kind, viewBox: `0 0 ${width} ${height}`, width, height, role: "img",
    "aria-label": `${ownerName(seats, owner)}: ${kind}`, "data-piece": kind === "pawn" && `pawn-${owner}`,
    style: { "--seat": dummy ? "#3a3630" : seatColour(owner) }, ...props },
  h("path", { d }), h("text", { x: width / 2, y }, dummy ? "L" : monogram(seats, owner)));
}

const either = (first, second) => [ticket(first), "/", ticket(second)];
const anyVisitor = () => glyph("visitor", "a visitor", { tone: "any", letter: "?" });
const BONUSES = {
  money: () => [[icon("money")], "money"],
  influence: () => [[icon("influence")], "influence"],
  fame: () => [[icon("fame")], "fame"],
  assistant: () => [[icon("assistant")], "assistant"],
  contract: () => [[icon("contract")], "contract"],
  plaza_any: () => [[anyVisitor()], "plaza"],
  plaza_iv: () => [[visitor("investor"), "/", visitor("vip")], "plaza"],
  bag: () => [[anyVisitor()], "bag"],
  ticket: () => [[ticket()]],
  two_tickets: () => [[ticket(), ticket()]],
  brown_ticket: () => [[ticket("brown")]],
  pink_ticket: () => [[ticket("pink")]],
  brown_or_pink_ticket: () => [either("brown", "pink")],
  brown_or_white_ticket: () => [either("brown", "white")],
  pink_or_white_ticket: () => [either("pink", "white")],
};

export function bonus(kind) {
  if (!kind) return null;
  const [glyphs, word] = BONUSES[kind]?.() ?? [[], kind];
  return h("span.bonus", h("span.glyphs", glyphs), word && h("span.word", { "aria-hidden": word === kind || null }, word));
}

export const formName = (form) => h("span.form", { class: form }, FORMS[form]);

/** An assistant on a contract covers the bonus, which it has taken. */
export const contractFace = (card, back, assistant) =>
  [back ? h("span.form.flipped", "Flipped") : formName(card.form), assistant || bonus(back ?? card.bonus)];

export function tileFace(tile) {
  return h("span.tile", { "data-piece": `tile-${tile.id}` },
    h("span.pays", amount("money", tile.money), tile.influence > 0 && amount("influence", tile.influence)),
    h("span.per", `per ${UNITS[tile.unit] ?? tile.counts}`));
}
