// A newcomer's guide: each of a game's steps is shown once, when it first applies.

import { h } from "../lib/dom.js";
import { changing } from "../lib/page.js";
import { guideRead, storeGuideRead, wantsGuides } from "../lib/storage.js";

export class Guide {
  step = null;
  #more = false;
  #game;

  constructor(game) {
    this.#game = game;
  }

  /** Picks the step for a scene. */
  follow(scene) {
    const { id, guide } = this.#game;
    const read = guideRead(id);
    const guided = wantsGuides() && scene.me !== null && scene.view.status === "playing";
    const due = guided ? guide.filter((step) => !read.includes(step.id) && (step.when?.(scene) ?? true)) : [];
    // A step that is being read stays, though an earlier one may have come due.
    this.step = due.includes(this.step) ? this.step : due[0] ?? null;
    this.#more = due.length > 1;
  }

  #tick(steps) {
    const { id } = this.#game;
    storeGuideRead(id, [...new Set([...guideRead(id), ...steps.map((step) => step.id)])]);
  }

  /** Whoever makes a move has done with the step on show. */
  moveOn() {
    if (this.step) this.#tick([this.step]);
  }

  /** An `after` for the table. */
  outline(table) {
    const targets = this.step?.target ? [...table.querySelectorAll(this.step.target)] : [];
    for (const node of table.querySelectorAll("[data-guided]")) node.toggleAttribute("data-guided", targets.includes(node));
    for (const node of targets) node.toggleAttribute("data-guided", true);
  }

  card(scene) {
    if (!this.step) return null;
    const { title, words } = this.step;
    return h("div.guide", { role: "group", "aria-label": "Guide" },
      h("p", { role: "status" }, h("b", title), typeof words === "function" ? words(scene) : words),
      h("div.buttons",
        h("button", { onclick: changing(() => this.moveOn()) }, this.#more ? "Next" : "Got it"),
        h("button.link", { onclick: changing(() => this.#tick(this.#game.guide)) }, "Skip the guide")));
  }
}
