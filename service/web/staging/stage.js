// Stages new events. The board is drawn at once as it now is, and nothing here holds it back.

import { h } from "../lib/dom.js";
import { Banners } from "./banners.js";
import { difference, Marks } from "./marks.js";
import { calm, Motion } from "./motion.js";
import { play } from "./sound.js";

const LONGEST_MS = 1800;
const SHORTEST_MS = 300;
const SPARE_MS = 60; // Between the end of a staging and the next move, whose drawing would make it stutter.
const RUSH_MS = 200; // News that keeps coming faster than this cannot be followed by eye.
const MOST_CUES = 24;
const TRAVEL_MS = 520;
const RISE_MS = 260;
const RISEN_MS = 1300;
const ALWAYS_NEEDED = ".turn, .board [role=timer], [data-guided], .feed-panel.raised, .say";

/** Each cue with the time of its start. */
function schedule(cues) {
  let clock = 0;
  return cues.map((cue) => ({ ...cue, at: (clock += cue.lead) - cue.lead }));
}

/** Pieces and figures follow from the cues that come first, as a purchase does from a roll. */
const leadIn = (cues) => Math.max(0, ...cues.filter(({ first }) => first).map(({ at, lead }) => at + lead));

export class Stage {
  #game;
  #scene = null;
  #motion = null;
  #banners = null;
  #next = null; // What is to be staged once the board is drawn.
  #times = [-Infinity, -Infinity]; // Of the last two stagings.
  #drawingMs = 0; // From the last news until it was painted.

  constructor(game, signal, marks = new Marks()) {
    this.#game = game;
    this.marks = marks;
    const options = { signal, capture: true, passive: true };
    for (const type of ["scroll", "resize"]) addEventListener(type, () => this.#banners?.place(), options);
    signal.addEventListener("abort", () => this.clear());
  }

  /**
   * Call this while drawing, with what is new since the last drawing, if anything: the `events` to
   * stage, whether to clear the marks (`afresh`), whether changes are to be `marked` and pieces to `move`,
   * and whether what was staged last is `undone`.
   */
  follow(scene, news) {
    this.#scene = scene;
    if (news) this.#next = { ...news, came: performance.now(), before: news.move ? this.#motion?.pieces() : null };
  }

  clear() {
    this.#motion?.clear();
    this.#banners?.clear();
  }

  /** The layers, for the table's `main`. The feed has the same in words. */
  layers() {
    const after = (node) => queueMicrotask(() => node.isConnected && this.#drawn(node));
    return h("div.stage", { "aria-hidden": true, after }, h("div.air"), h("div.banners"));
  }

  #needed(table) {
    const scene = this.#scene;
    const asked = scene.decision && (this.#game.staging.mayCover(scene) ? this.#game.subject(scene) : ".board");
    return [...table.querySelectorAll([ALWAYS_NEEDED, asked || []].flat().join())];
  }

  #drawn({ parentNode: table, children: [air, stack] }) {
    const board = table.querySelector(".board");
    if (this.#motion?.air !== air) {
      this.#motion = new Motion(board, air);
      this.#banners = new Banners(table, stack, () => this.#needed(table));
    }
    const [news, changes] = [this.#next, this.marks.read(board)];
    this.#next = null;
    if (news?.afresh) this.marks.clear();
    if (news?.undone) this.#banners.clear();
    if (news?.marked) this.marks.add(changes.map(({ key }) => key));
    if (!this.#scene.state || this.#game.staging.quiet(this.#scene)) this.clear();
    else if (news?.move) this.#perform(news, changes);
    this.marks.show(board);
    this.#banners.place();
  }

  /** The time that this staging may take, so as to end before the next move is likely. 0 in a rush. */
  #allowance(came) {
    const [earlier, last] = this.#times;
    this.#times = [last, came];
    const pace = Math.min(came - last, last - earlier || Infinity);
    const free = pace - this.#drawingMs - SPARE_MS;
    requestAnimationFrame(() => setTimeout(() => (this.#drawingMs = performance.now() - came)));
    return came - earlier < 2 * RUSH_MS ? 0 : Math.min(LONGEST_MS, Math.max(SHORTEST_MS, free));
  }

  /** The pieces that are drawn somewhere else now, each as [key, from, to]. */
  #moved(before) {
    if (!before?.size) return [];
    return [...this.#motion.pieces()].map(([key, to]) => [key, before.get(key), to])
      .filter(([, from, to]) => from && from.node !== to.node && Math.hypot(from.x - to.x, from.y - to.y) > 4);
  }

  #perform({ events, came, before, marked }, changes) {
    const { staging } = this.#game;
    const motion = this.#motion;
    const all = events.flatMap(({ data }) => staging.cues[data.type]?.(data, this.#scene) ?? []).flat(2).filter(Boolean);
    const cues = schedule(all.filter((cue, index) => cue.banner?.mine || index >= all.length - MOST_CUES));
    const allowance = this.#allowance(came);
    const moving = allowance > 0 && !calm();
    const length = Math.max(leadIn(cues) + TRAVEL_MS, ...cues.map(({ at, ms }) => at + ms));
    const tempo = moving ? Math.min(1, allowance / length) : 0;
    // What is still on its way from the last move must not stand in the way of this one.
    if (!moving || this.#scene.decision) motion.settle();
    const walkers = cues.flatMap(({ piece }) => piece ?? []);
    const moved = this.#moved(before).filter(([key]) => !walkers.includes(key));
    if (marked) this.marks.add([...walkers, ...moved.map(([key]) => key)]);
    if (moving) this.#plan(cues, moved, marked ? changes : [], tempo);
    motion.start();
    for (const { at, banner, sound } of cues) {
      if (banner) this.#banners.add(banner, at * tempo);
      if (sound) play(sound, at * tempo);
    }
  }

  #plan(cues, moved, changes, tempo) {
    const motion = this.#motion;
    for (const { at, ms, move } of cues) move?.(motion, { delay: at * tempo, duration: ms * tempo });
    const delay = tempo * leadIn(cues);
    for (const [, from, to] of moved) motion.travel(from, to, { delay, duration: TRAVEL_MS * tempo });
    for (const { key, before, after } of changes) {
      const change = this.#game.staging.counted(key) && difference(before, after);
      const token = change && h("span.change", { class: change[0] === "+" && "gain" }, change);
      if (token) motion.rise(token, `[data-watch="${key}"]`, { delay, duration: RISE_MS * tempo }, RISEN_MS);
    }
  }
}
