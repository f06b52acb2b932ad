// Movement on and over the board. Only transform and opacity change, so no frame needs a layout.
// All is planned before anything starts, since to measure after each start would lay the page out each time.

import { patch } from "../lib/dom.js";

const MOST_IN_THE_AIR = 24;
const HOP = 12;
const EASE = "cubic-bezier(.3, 0, .2, 1)";
const CHOICE = "[data-once], .offered";

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A node's middle and size on the page, or null if it is not drawn. */
function boxOf(node) {
  const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
  if (!width || !height || node.checkVisibility?.() === false) return null;
  const seen = bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
  return { x: left + width / 2 + scrollX, y: top + height / 2 + scrollY, width, height, seen };
}

const shift = (to, from = { x: 0, y: 0 }, lift = 0) => `translate(${to.x - from.x}px, ${to.y - from.y - lift}px)`;

export class Motion {
  #running = new Map(); // The board's own nodes, each with its one animation.
  #planned = [];

  /** `air` lies over the page's top left corner, and holds the tokens. */
  constructor(board, air) {
    Object.assign(this, { board, air });
  }

  find(place) {
    const boxes = [place].flat().flatMap((selector) => [...this.board.querySelectorAll(selector)]).map(boxOf);
    return boxes.find((box) => box?.seen) ?? boxes.find(Boolean);
  }

  /** Where each piece is now, by its key. */
  pieces() {
    const found = new Map();
    for (const node of this.board.querySelectorAll("[data-piece]")) {
      const box = boxOf(node);
      if (box && !found.has(node.dataset.piece)) found.set(node.dataset.piece, { node, ...box });
    }
    return found;
  }

  /** Puts the board's own pieces where they really are. */
  settle() {
    for (const node of this.#running.keys()) this.#release(node);
  }

  clear() {
    this.settle();
    this.air.replaceChildren();
  }

  #release(node) {
    this.#running.get(node)?.cancel();
    this.#running.delete(node);
    node.removeAttribute("data-moving");
  }

  /** Starts what has been planned. Its tokens leave together, which takes one repaint. */
  start() {
    const tokens = this.#planned.splice(0).flatMap((begin) => begin() ?? []);
    if (!tokens.length) return;
    Promise.allSettled(tokens.map(({ finished }) => finished))
      .then(() => tokens.forEach(({ effect }) => effect.target.remove()));
  }

  #animate(node, transforms, timing, passing = false) {
    this.#release(node);
    const own = getComputedStyle(node).transform.replace("none", "");
    const frames = transforms.map((transform) => ({ transform: `${transform} ${own}` }));
    this.#planned.push(() => {
      this.#running.get(node)?.cancel();
      const animation = node.animate(frames, { easing: EASE, ...timing });
      this.#running.set(node, animation);
      node.toggleAttribute("data-moving", passing);
      animation.onfinish = () => this.#running.get(node) === animation && this.#release(node);
    });
  }

  /** With `staysMs`, the token rests in its last frame until that long after its start. */
  #launch(token, frames, timing, { staysMs, size } = {}) {
    this.#planned.push(() => {
      if (this.air.childElementCount >= MOST_IN_THE_AIR) return null;
      const node = document.createElement("div");
      patch(node, [token]);
      if (size) node.style.setProperty("--size", `${size}px`);
      this.air.append(node);
      if (!staysMs) return node.animate(frames, timing);
      Object.assign(node.style, frames.at(-1));
      node.animate(frames, { ...timing, fill: "backwards" });
      setTimeout(() => node.remove(), timing.delay + staysMs);
      return null;
    });
  }

  /** A piece comes from where it was, unless it is there to be chosen. */
  travel(from, to, timing) {
    const { node } = to;
    if (!(from.seen || to.seen) || node.closest(CHOICE) || node.querySelector(CHOICE)) return;
    const scale = Math.sqrt((from.width * from.height) / (to.width * to.height));
    this.#animate(node, [`${shift(from, to)} scale(${scale})`, "translate(0, 0) scale(1)"],
      { ...timing, fill: "backwards" }, true);
  }

  walk(piece, places, timing) {
    const node = this.board.querySelector(`[data-piece="${piece}"]`);
    const path = places.map((place) => this.find(place));
    if (!node || !path.every(Boolean)) return;
    const between = (one, next) => ({ x: (one.x + next.x) / 2, y: (one.y + next.y) / 2 });
    const hops = path.flatMap((stop, index) =>
      [index > 0 && shift(between(path[index - 1], stop), path.at(-1), HOP), shift(stop, path.at(-1))]);
    this.#animate(node, hops.filter(Boolean), { ...timing, easing: "linear", fill: "backwards" }, true);
  }

  fly(token, from, to, timing) {
    const [start, end] = [this.find(from), this.find(to)];
    if (!start || !end || !(start.seen || end.seen)) return;
    const at = (box, scale) => `${shift(box)} scale(${scale})`;
    this.#launch(token, [
      { transform: at(start, 0.6), opacity: 0 },
      { transform: at(start, 1.25), opacity: 1, offset: 0.15, easing: EASE },
      { transform: at(end, 1.1), opacity: 1, offset: 0.85 },
      { transform: at(end, 0.7), opacity: 0 },
    ], timing);
  }

  toss(token, place, timing) {
    const box = this.find(place);
    if (!box?.seen) return;
    const at = (dx, dy, turn) => `${shift({ x: box.x + dx, y: box.y + dy })} rotate(${turn}deg)`;
    this.#launch(token, [
      { transform: at(50, -46, 400), opacity: 0, easing: "ease-in" },
      { transform: at(16, 4, 150), opacity: 1, offset: 0.13, easing: "ease-out" },
      { transform: at(6, -12, 50), offset: 0.22, easing: "ease-in" },
      { transform: at(0, 0, 0), offset: 0.32 },
      { transform: at(0, 0, 0), opacity: 1, offset: 0.9 },
      { transform: at(0, 0, 0), opacity: 0 },
    ], timing, { size: box.width });
  }

  /** A token rises from a place, and stays there to be read. */
  rise(token, place, timing, staysMs) {
    const box = this.find(place);
    if (!box?.seen) return;
    const at = (lift) => shift(box, undefined, box.height / 2 + lift);
    const frames = [{ transform: at(2), opacity: 0 }, { transform: at(16), opacity: 1 }];
    this.#launch(token, frames, { ...timing, easing: "ease-out" }, { staysMs });
  }

  #inTurn(selector, transforms, { delay, duration }) {
    this.board.querySelectorAll(selector).forEach((node, index) =>
      this.#animate(node, transforms, { duration, delay: delay + (index * duration) / 4 }));
  }

  stress(selector, timing) {
    this.#inTurn(selector, ["scale(1)", "scale(1.1)", "scale(1)"], timing);
  }

  turnUp(selector, timing) {
    this.#inTurn(selector, ["scaleX(1)", "scaleX(0)", "scaleX(1)"], timing);
  }
}
