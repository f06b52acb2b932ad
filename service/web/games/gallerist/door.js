// A location's frame: its door, who stands there, and its starting tile.

import { h } from "../../lib/dom.js";
import * as explain from "./explain.js";
import { piece, tileFace } from "./tokens.js";
import { PLACES } from "./words.js";

/** `also` names another pane that shows the contents without the door. */
export function location(scene, { place, actions, also }, ...content) {
  const { state, view, spot, only } = scene;
  const here = (one) => one?.location === place;
  const standing = state.pieces.find(here);
  const tile = state.starting_tiles.find(here)?.tile;
  const idle = scene.decision?.missing?.some(({ name }) => name.includes(PLACES[place]));
  const remark = here(state.kicked) ? "Kicked out:" : idle && "No action for you";
  // With a mouse the whole location is the way there. A finger's tap inside it asks what a thing is.
  const onclick = (matchMedia("(hover: hover)").matches && scene.choice(`place ${place}`)) || null;
  return h("section.location", { class: [place, onclick && "reachable", only("town", place, also)], onclick, "data-once": Boolean(onclick) },
    spot(`place ${place}`, "div.door", { class: only("town", place), explain: explain.location(scene, place, standing, tile) },
      h("span.stand", standing && piece(view.seats, standing.owner, standing.kind, { key: standing.owner })),
      h("div.sign", h("h2", PLACES[place]), tile ? tileFace(tile)
        : h("p", remark ? h("i", remark) : actions)),
      here(state.kicked) && h("span.kicked", piece(view.seats, state.kicked.owner, state.kicked.kind))),
    h("div.inside", { class: only(place, also) }, content));
}
