// What the turn panel shows of a draft turn.

import { h } from "../lib/dom.js";
import { changing } from "../lib/page.js";
import { confirmsTurns, storeConfirmsTurns } from "../lib/storage.js";

/** Stands in for the offers once the draft can go no further. */
function closingWords({ turn, decision }) {
  const { label = "It" } = turn.steps.at(-1);
  return h("p.closing", { class: turn.blind && "blind" },
    turn.blind ? [h("b", label), ". This draws or reveals something, so once you confirm there is no way back."]
      : "Nobody else sees your steps until you confirm.",
    decision.deadline && " Your clock is still running.");
}

/** All that Confirm will play. One step is told by the panel already. */
const stepsTaken = ({ steps }) => steps.length > 1 &&
  h("ol.draft-steps", { "aria-label": "Your steps" }, steps.map(({ label }) => label && h("li", label)));

/** What follows the offers in their list. */
export const draftNotes = (scene) => scene.turn && [
  scene.turn.closed && [closingWords(scene), stepsTaken(scene.turn)],
  (scene.turn.closed || !scene.turn.steps.length) && h("label.confirming",
    h("input", { type: "checkbox", checked: confirmsTurns(),
      onchange: changing(({ target }) => storeConfirmsTurns(target.checked)) }),
    "Let me undo, and confirm each turn"),
];

export const draftBar = ({ turn }) => turn?.steps.length > 0 &&
  h("div.draft-bar", { role: "group", "aria-label": "Your draft" },
    h("button", { onclick: () => turn.undo(), "aria-keyshortcuts": "Control+Z", title: "Ctrl+Z" }, "Undo"),
    h("button", { onclick: () => turn.restart(), "data-once": true }, "Restart my turn"),
    h("button.confirm", { class: turn.closed && "primary", onclick: () => turn.confirm(), "data-once": true,
      title: !turn.closed && "Play these steps for good, and go on" }, turn.closed ? "Confirm" : "Confirm so far"));
