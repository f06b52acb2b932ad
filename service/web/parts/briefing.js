// For a game that starts against the clock: a newcomer is briefed before a seat is taken.

import { h } from "../lib/dom.js";
import { ask } from "../lib/page.js";
import { guideRead, storeGuideRead, wantsGuides } from "../lib/storage.js";
import { withDefaults } from "./rules.js";

const STEP = "briefing"; // Kept with the guide's steps, so "Guide me again" brings it back.

/** Whether to go on: false if the player closed the briefing instead. */
export async function briefed(game, options) {
  if (!game.briefing || !wantsGuides() || guideRead(game.id).includes(STEP)) return true;
  const ready = await ask(`Before you play ${game.name}`, (close) => [
    game.briefing(withDefaults(game, options)),
    h("div.dialog-foot", h("button.primary", { "data-once": true, onclick: () => close(true) }, "I am ready")),
  ]);
  if (ready) storeGuideRead(game.id, [...guideRead(game.id), STEP]);
  return Boolean(ready);
}
