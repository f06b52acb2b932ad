// The small pieces: visitors, tickets, pawns, assistants, bonuses, contracts and tiles.

import { h, times } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { monogram, nameOf, seatColour } from "../../parts/seats.js";
import { DUMMY, DUMMY_NAME, FORMS, TICKET_FOR, VISITORS } from "./words.js";

const SHAPES = {
  visitor: "M10 .8a3.4 3.4 0 1 1-.1 0zM2.5 19.3v-5c0-4 3-6.5 7.5-6.5s7.5 2.5 7.5 6.5v5z",
  ticket: "M.7 4h18.6v4a2 2 0 0 0 0 4v4H.7v-4a2 2 0 0 0 0-4z",
  money: "M10 1.5a8.5 8.5 0 1 1-.1 0z",
  influence: "M10 .8 19.2 10 10 19.2.8 10z",
  fame: "m10 1 2.7 5.9 6.4.7-4.8 4.4 1.3 6.3L10 15.1l-5.6 3.2L5.7 12 .9 7.6l6.4-.7z",
  contract: "M4 1.5h8l4 4v13H4zM7 9h6M7 12h6M7 15h4",
  assistant: "M10 1.5a3.2 3.2 0 1 1-.1 0zM4 18.5 7 9h6l3 9.5z",
  signature: "M2 18C4 9 9 3 18 2c-1 7-5 11-12 12zM2 18l10-10",
};
const LETTER_HEIGHTS = { visitor: 17.3, ticket: 13.3, money: 13.5 };

function glyph(shape, label, { tone = shape, letter } = {}) {
  const props = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h("svg.glyph", { viewBox: "0 0 20 20", class: `as-${tone}`, ...props },
    label && h("title", label),
    h("path", { d: SHAPES[shape] }),
    letter && h("text", { x: 10, y: LETTER_HEIGHTS[shape] }, letter));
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

/** One figure for each visitor. */
export function crowd(counts, each = (_, figures) => figures) {
  const types = Object.keys(VISITORS).filter((type) => counts[type]);
  return h("div.crowd", types.length ? types.map((type) => each(type,
    h("span.party", { role: "img", "aria-label": counted(counts[type], VISITORS[type]) },
      times(counts[type], () => visitor(type))))) : h("span.none", "nobody"));
}

export const tally = (counts, token) => h("span.tally", Object.entries(counts).map(([kind, count]) =>
  h("span.amount", h("b", count), token(kind))));

export function piece(seats, owner, kind) {
  const dummy = owner === DUMMY;
  const label = `${dummy ? DUMMY_NAME : nameOf(seats, owner)}: ${kind}`;
  return h("span.disc", { class: kind, role: "img", "aria-label": label, title: label,
    "data-piece": kind === "pawn" && `pawn-${owner}`,
    style: { "--seat": dummy ? "#3a3630" : seatColour(owner) } }, dummy ? "L" : monogram(seats, owner));
}

const either = (first, second) => [ticket(first), "/", ticket(second)];
const anyVisitor = () => glyph("visitor", "a visitor", { tone: "any", letter: "?" });
const BONUSES = {
  money: () => [[icon("money", null)], "money"],
  influence: () => [[icon("influence", null)], "influence"],
  fame: () => [[icon("fame", null)], "fame"],
  assistant: () => [[icon("assistant", null)], "assistant"],
  contract: () => [[icon("contract", null)], "contract"],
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
  return h("span.bonus", h("span.glyphs", glyphs), word && h("span.word", word));
}

export const formName = (form) => h("span.form", { class: form }, FORMS[form]);

export const contractFace = (card, back) =>
  [back ? h("span.form.flipped", "Flipped") : formName(card.form), bonus(back ?? card.bonus)];

export function tileFace(tile) {
  return h("span.tile", { "data-piece": `tile-${tile.id}` },
    h("span.pays", amount("money", tile.money), tile.influence > 0 && amount("influence", tile.influence)),
    h("span.per", `per ${tile.counts}`));
}
