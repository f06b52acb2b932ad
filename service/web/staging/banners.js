// Announcements. They stand only where they hide nothing that is needed, and else not at all.

import { h, patch } from "../lib/dom.js";
import { calm } from "./motion.js";

const MOST = 2;
const STAYS_MS = 3000;
const MINE_STAYS_MS = 5000;
const FADE_MS = 200;
const GAP = 8;

const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

function turnOver(banner, delay) {
  banner.querySelectorAll(".two-sided").forEach((card, index) => {
    const timing = { delay: delay + 250 + index * 200, duration: 440, fill: "backwards" };
    const turned = (degrees, more) => ({ transform: `perspective(300px) rotateY(${degrees}deg)`, ...more });
    card.querySelector(".back").animate(
      [turned(0, { opacity: 1 }), turned(90, { opacity: 1, offset: 0.5 }), turned(90, { opacity: 0 })], timing);
    card.querySelector(".face").animate([turned(-90), turned(-90, { offset: 0.5 }), turned(0)], timing);
  });
}

export class Banners {
  #over = null;
  #spot = null;

  /** `needed()` gives the nodes that must stay in sight. */
  constructor(table, stack, needed) {
    Object.assign(this, { table, stack, needed });
  }

  /** There is no queue, so they never fall behind the game: the oldest gives way. */
  add({ title, words, art, over, mine }, delay) {
    const { stack } = this;
    if (stack.childElementCount >= MOST) (stack.querySelector(".banner:not(.mine)") ?? stack.firstChild).remove();
    if (!stack.childElementCount) [this.#over, this.#spot] = [over, null];
    const node = Object.assign(document.createElement("div"), { className: mine ? "banner mine" : "banner" });
    patch(node, [art && h("div.art", art), h("p", h("b", title), words)]);
    stack.append(node);
    const stays = delay + (mine ? MINE_STAYS_MS : STAYS_MS);
    setTimeout(() => node.remove(), stays);
    if (calm()) return;
    node.animate({ opacity: [0, 1], transform: ["scale(1.15)", "scale(1)"] },
      { delay, duration: FADE_MS, easing: "ease-out", fill: "backwards" });
    setTimeout(() => node.animate({ opacity: [1, 0] }, { duration: FADE_MS, fill: "forwards" }), stays - FADE_MS);
    turnOver(node, delay);
  }

  clear() {
    this.stack.replaceChildren();
  }

  /** Where the stack might stand, best first. */
  #spots(width, height) {
    const box = (selector) => selector && this.table.querySelector(selector)?.getBoundingClientRect();
    const [board, turn, over, feed] = [".board", ".turn", this.#over, ".feed-frame"].map(box);
    const docked = turn.left < board.right - GAP;
    const at = (across, top) => {
      const left = Math.round(Math.max(GAP, (across.left + across.right - width) / 2));
      return { left, top: Math.round(top), right: left + width, bottom: top + height };
    };
    const [ceiling, floor] = [Math.max(board.top, 0) + GAP, (docked ? turn.top : innerHeight) - height - GAP];
    return [
      over?.width && at(over, (over.top + over.bottom - height) / 2),
      !docked && feed?.height > height && at(feed, feed.top + GAP),
      ...[floor, (ceiling + floor) / 2, ceiling].map((top) => at(board, top)),
      !docked && feed && at(feed, feed.top + GAP),
    ].filter(Boolean);
  }

  place() {
    const { stack } = this;
    if (!stack.childElementCount) return;
    const { offsetWidth: width, offsetHeight: height } = stack;
    const needed = this.needed().map((node) => node.getBoundingClientRect());
    const free = (spot) => spot.top >= 0 && spot.bottom <= innerHeight && spot.right <= innerWidth &&
      !needed.some((box) => overlap(box, spot));
    const kept = this.#spot ? [{ ...this.#spot, bottom: this.#spot.top + height }] : [];
    this.#spot = [...kept, ...this.#spots(width, height)].find(free);
    stack.style.visibility = this.#spot ? "" : "hidden";
    if (this.#spot) stack.style.transform = `translate(${this.#spot.left}px, ${this.#spot.top}px)`;
  }
}
