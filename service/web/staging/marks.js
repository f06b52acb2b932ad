// Which figures and pieces have changed. They bear `data-changed` until the marks are cleared.

import { signed } from "../lib/words.js";

const FIGURE = /^(\D*?)(−?\d[\d,]*(?:\.\d+)?)(\D*)$/;

/** From "$3M" to "$1.5M" gives "−$1.5M". Null unless both are figures. */
export function difference(before, after) {
  const [old, now] = [before, after].map((text) => FIGURE.exec(text.trim()));
  if (!old || !now) return null;
  const value = ([, , digits]) => Number(digits.replaceAll(",", "").replace("−", "-"));
  const change = signed(value(now) - value(old));
  return change === "0" ? null : `${change[0]}${now[1]}${change.slice(1)}${now[3] || old[3]}`;
}

export class Marks {
  #figures;
  #changed;

  constructor({ figures = [], changed = [] } = {}) {
    this.#figures = new Map(figures);
    this.#changed = new Set(changed);
  }

  toJSON() {
    return { figures: [...this.#figures], changed: [...this.#changed] };
  }

  /** Reads the board's figures, and gives each that differs as {key, before, after}. */
  read(board) {
    const old = this.#figures;
    const nodes = [...board.querySelectorAll("[data-watch]")].reverse();
    this.#figures = new Map(nodes.map((node) => [node.dataset.watch, node.textContent]));
    for (const key of old.keys()) if (!this.#figures.has(key)) this.#changed.delete(key);
    return [...this.#figures].filter(([key, after]) => old.has(key) && old.get(key) !== after)
      .map(([key, after]) => ({ key, before: old.get(key), after }));
  }

  add(keys) {
    for (const key of keys) this.#changed.add(key);
  }

  clear() {
    this.#changed.clear();
  }

  /** After every drawing, since a node may be new, or stand for something else now. */
  show(board) {
    for (const node of board.querySelectorAll("[data-watch], [data-piece], [data-changed]")) {
      node.toggleAttribute("data-changed", this.#changed.has(node.dataset.watch ?? node.dataset.piece));
    }
  }
}
