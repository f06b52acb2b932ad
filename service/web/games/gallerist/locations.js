// The four locations.

import { h, times } from "../../lib/dom.js";
import { counted, spoken } from "../../lib/words.js";
import { artwork } from "./art.js";
import { amount, bonus, contractFace, formName, icon, piece, tileFace, visitor } from "./tokens.js";
import { artistName, FORMS, PLACES } from "./words.js";

function location({ state, view, spot }, place, actions, ...content) {
  const here = (one) => one?.location === place;
  const standing = state.pieces.find(here);
  const starting = state.starting_tiles.find(here);
  return h("section.location", { class: place },
    spot(`place ${place}`, `the ${PLACES[place]}`, "div.door", {},
      h("span.stand", standing && piece(view.seats, standing.owner, standing.kind)),
      h("div.sign", h("h2", PLACES[place]), h("p.eyebrow", actions)),
      here(state.kicked) &&
        h("span.kicked", piece(view.seats, state.kicked.owner, state.kicked.kind), h("i", "kicked out")),
      starting && tileFace(starting.tile)),
    content);
}

function fameTrack({ fame, values }) {
  const rise = values.findIndex((value) => value > values[fame]);
  return [
    h("div.fame-track", { "aria-hidden": true }, times(values.length - 1, (step) =>
      h("i", { class: [step < fame && "won", values[step + 1] > values[step] && "rise"] }))),
    h("p.small", rise < 0 ? "Works are Masterpieces" : `Worth ${values[rise]} at fame ${rise}`),
  ];
}

function artistCard({ state, view, spot }, artist) {
  const name = artistName(artist.id);
  const patrons = state.players.filter((player) => player.commission === artist.id);
  const signatures = counted(artist.signatures, "free signature");
  return spot(`artist ${artist.id}`, `the ${name}`, "div.artist",
    { class: [artist.colour, !artist.discovered && "unknown"] },
    h("h3", spoken(name)),
    h("p.figures", amount("fame", artist.fame, `fame-${artist.id}`), h("span", "worth ", h("b", artist.value))),
    artist.discovered ? fameTrack(artist) : h("p.small", h("i", "Undiscovered")),
    h("p.traits",
      artist.celebrity && h("span.tag.gold", "Celebrity"),
      artist.discovered ? !artist.celebrity && h("span", `Promotion ${artist.promotion}`) : bonus(artist.bonus),
      artist.collector && visitor("collector"),
      artist.discovered && h("span.signatures",
        h("span.glyphs", { role: "img", "aria-label": signatures, title: signatures },
          times(artist.signatures, () => icon("signature", null))),
        patrons.map(({ seat }) => piece(view.seats, seat, "commission")))));
}

function workForSale({ spot }, { form, top, visitors, covered }) {
  // The next work is turned up only when a purchase is complete.
  if (!top) return h("div.for-sale", h("p.none", covered ? `${covered} face down` : "Sold out"));
  return spot(`stack ${form}`, `the ${form} work for sale`, "div.for-sale", {},
    artwork(top),
    h("span.waiting", visitors.map(visitor)),
    h("p.gives", amount("fame", `+${top.fame}`), top.tickets.map(bonus)),
    h("span.covered", covered ? `${covered} more` : "the last"));
}

export function artistsColony(scene) {
  const { stacks, artists } = scene.state;
  const ofForm = (form) => artists.filter((artist) => artist.form === form)
    .sort((a, b) => a.colour.localeCompare(b.colour));
  return location(scene, "artists_colony", "Discover · Buy",
    h("div.studios", stacks.map((stack) => h("div.studio",
      formName(stack.form),
      workForSale(scene, stack),
      ofForm(stack.form).map((artist) => artistCard(scene, artist))))));
}

export function salesOffice(scene) {
  const { state, spot } = scene;
  return location(scene, "sales_office", "Sign · Sell",
    h("div.piles", state.contract_piles.map(([top, ...under], pile) =>
      spot(`pile ${pile}`, `contract pile ${pile + 1}`, "div.contract", { class: under.length && "deep" },
        top && contractFace(top)))),
    spot("contract deck", "the contract deck", "p.small.deck", {},
      `${counted(state.contract_deck, "contract")} in the deck`));
}

export function mediaCenter(scene) {
  const { state, spot, me } = scene;
  const { promotions, hiring } = state.board;
  const hiredBy = (player) => hiring.length - player.queue;
  const hired = me === null ? 0 : hiredBy(state.players[me]);
  return location(scene, "media_center", "Promote · Hire",
    h("h3.small", "Promotion: each level’s cost and bonus"),
    h("ol.steps", promotions.map((step) => h("li", amount("influence", step.cost), bonus(step.bonus)))),
    h("h3.small", me === null ? "Hiring" : "Your hiring queue"),
    h("ol.steps.hiring", hiring.map((step, index) => {
      const count = index + 1 - hired;
      if (count < 1) return h("li.spent", "hired");
      return spot(`hire ${count}`, `hiring ${counted(count, "assistant")}`, "li", {},
        amount("money", step.cost), bonus(step.bonus));
    })));
}

function columnHead({ influence, needs, majority, number }) {
  const group = (types) => h("span.glyphs", types.map((type, index) => [index > 0 && "/", visitor(type)]));
  return h("th", { scope: "col" },
    h("p", `Column ${number} `, amount("influence", `+${influence}`)),
    h("p.needs", needs.map((types, index) => [index > 0 && "+", group(types)])),
    h("p.small", `Majority ${majority.join("/")}`));
}

function marketCell({ view, spot }, cell) {
  if (!cell) return h("td");
  const face = cell.tile ? tileFace(cell.tile) : bonus(cell.bonus);
  const name = `${cell.form ?? `the bid of ${cell.price}`} in column ${cell.column}`;
  return h("td", spot(`cell ${cell.id}`, name, "div.cell", { class: cell.tile && "tiled" },
    cell.assistant === null ? face : piece(view.seats, cell.assistant, "assistant")));
}

export function market(scene) {
  const { state, spot } = scene;
  const columns = state.board.columns.filter(({ number }) => state.market.some((cell) => cell.column === number));
  const rowOf = (cell) => cell.form ?? cell.price;
  const rows = [...new Set(state.market.map(rowOf))];
  const cellAt = (row, { number }) => state.market.find((cell) => rowOf(cell) === row && cell.column === number);
  return location(scene, "market", "Reputation · Bid",
    h("table.cells",
      h("thead", h("tr", h("th.small", { scope: "col" }, "Your lobby needs"), columns.map(columnHead))),
      h("tbody", rows.map((row) => h("tr",
        h("th", { scope: "row" }, row in FORMS ? formName(row) : ["Bid ", amount("money", row)]),
        columns.map((column) => marketCell(scene, cellAt(row, column))))))),
    state.easels.length > 0 && h("div.easels",
      h("h3.small", "Renowned works, for the highest bids"),
      state.easels.map((work) => spot(`work ${work.id}`, `the renowned ${work.form} work`, "div.work", {},
        artwork(work), h("p", formName(work.form), h("b", work.value))))));
}
