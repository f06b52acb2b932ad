// An offer as a button, in the turn panel or in a chooser on the board.

import { aside, h } from "../../lib/dom.js";
import { changing } from "../../lib/page.js";
import { moveButton } from "../../parts/offers.js";
import { outcome } from "./outcomes.js";

// What follows a colon outside brackets, or a last remark in brackets, goes in small print.
const SMALL_PRINT = /^(.*?)(?:: (?![^(]*\))(.*)| \(([^()]*)\))?$/;

export function offerButton(scene, offer) {
  const point = changing(() => (scene.draft.pointed = offer));
  const leave = changing(() => (scene.draft.pointed = null));
  const [, head, remark, tail = remark] = SMALL_PRINT.exec(offer.label);
  return moveButton(scene, offer.command,
    h("span", head, tail && [aside(": "), h("small", tail)], outcome(scene, offer)),
    { key: JSON.stringify(offer.command), "data-type": offer.command.type,
      onpointerenter: point, onfocus: point, onpointerleave: leave, onblur: leave });
}
