// A newcomer is briefed before a seat is taken, since play may begin at once.

import { h } from "../lib/dom.js";
import { ask } from "../lib/page.js";
import { guideRead, storeGuideRead, wantsGuides } from "../lib/storage.js";
import { withDefaults } from "./rules.js";

const STEP = "briefing"; // Kept with the guide's steps, so "Guide me again" brings it back.

/** Whether to go on: false if the player closed the briefing instead. */
export async function briefed(game, options, underWay = () => false) {
  if (!game.briefing || !wantsGuides() || guideRead(game.id).includes(STEP)) return true;
  const ready = await ask(`Before you play ${game.name}`, (close) => [
    game.briefing(withDefaults(game, options), underWay()),
    underWay() && h("p.under-way", h("b", "The game is under way, and does not wait while you read.")),
    h("div.dialog-foot", h("button.primary", { "data-once": true, onclick: () => close(true) }, "I am ready")),
  ]);
  if (ready) storeGuideRead(game.id, [...guideRead(game.id), STEP]);
  return Boolean(ready);
}

/** A private link leads to a seat that is taken already. Gives what to call with each scene. */
export function newGreeter(game, session) {
  const playing = () => session.view.status === "playing";
  let greeted = false;
  return (scene) => {
    const due = scene.view.status === "open" || (playing() && game.mayBrief(scene));
    if (greeted || scene.me === null || !due) return;
    greeted = true;
    briefed(game, session.table.options, playing);
  };
}
