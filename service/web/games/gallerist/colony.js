// The Artists Colony: for each form, the work for sale and its two artists.

import { h, times } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { artwork } from "./art.js";
import { location } from "./door.js";
import * as explain from "./explain.js";
import { face } from "./faces.js";
import { amount, bonus, formName, icon, piece, visitor } from "./tokens.js";
import { artistName } from "./words.js";

function fameTrack({ fame, values }) {
  const rise = values.findIndex((value) => value > values[fame]);
  return [
    h("div.fame-track", { "aria-hidden": true }, times(values.length - 1, (step) =>
      h("i", { class: [step < fame && "won", values[step + 1] > values[step] && "rise"] }))),
    h("p.small", rise < 0 ? "Masterpieces" : `Worth ${values[rise]} at fame ${rise}`),
  ];
}

function traits({ state, view }, artist) {
  if (!artist.discovered) return h("p.traits", bonus(artist.bonus), artist.collector && visitor("collector"));
  const patrons = state.players.filter((player) => player.commission === artist.id);
  return h("p.traits",
    artist.celebrity ? h("span.tag.gold", "Celebrity") : h("span", `Level ${artist.promotion}`),
    h("span.signatures",
      h("span.glyphs", { role: "img", "aria-label": counted(artist.signatures, "free signature") },
        times(artist.signatures, () => icon("signature", null))),
      patrons.map(({ seat }) => piece(view.seats, seat, "commission"))));
}

function artistCard(scene, artist) {
  const { id, discovered } = artist;
  return scene.spot(`artist ${id}`, "div.artist",
    { class: [artist.colour, !discovered && ["unknown", scene.only("artists_colony")]].flat(), explain: explain.artist(scene, artist) },
    face(id),
    h("h3", artistName(scene.state, id)),
    h("p.figures", amount("fame", artist.fame, `fame-${id}`),
      h("span", "worth ", h("b", { "data-watch": `value-${id}` }, artist.value))),
    discovered ? fameTrack(artist) : h("p.small", h("i", "Undiscovered")),
    traits(scene, artist));
}

function workForSale(scene, stack) {
  const { form, top, visitors, covered } = stack;
  const props = { class: scene.only("artists_colony") };
  // The next work is turned up only when a purchase is complete.
  if (!top) return h("div.for-sale", props, formName(form), h("p.none", covered ? `${covered} face down` : "Sold out"));
  return scene.spot(`stack ${form}`, "div.for-sale", { ...props, explain: explain.forSale(scene, stack) },
    artwork(top),
    formName(form),
    h("span.covered", covered ? `${covered} more` : "last"),
    h("span.waiting", visitors.map(visitor)),
    h("p.gives", amount("fame", `+${top.fame}`), top.tickets.map(bonus)));
}

export function artistsColony(scene) {
  const { stacks, artists } = scene.state;
  const ofForm = (form) => artists.filter((artist) => artist.form === form)
    .sort((a, b) => a.colour.localeCompare(b.colour));
  return location(scene, { place: "artists_colony", actions: "Discover an artist · Buy a work", also: "media_center" },
    h("div.studios", stacks.map((stack) => h("div.studio",
      workForSale(scene, stack),
      ofForm(stack.form).map((artist) => artistCard(scene, artist))))));
}
