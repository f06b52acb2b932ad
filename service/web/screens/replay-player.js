// A finished game as a run of moments, seen through one pair of eyes at a time.

import { backoffMs, get, pause, tablePath } from "../lib/api.js";
import { inPlayersWords } from "../lib/event-words.js";
import { here, replayLink } from "../lib/links.js";
import { attempt, redraw } from "../lib/page.js";

export const SPECTATOR = "spectator";

/** The last version of each commit made while the game was on. A commit's events share a time. */
function momentsOf(events) {
  let playing = false; // A fork waits for its players in the middle of the game.
  const ends = events.filter(({ time, by, data }, index) => {
    if (data.type === "game_started" || data.type === "table_forked") playing = data.type === "game_started";
    const next = events[index + 1];
    return playing && (next?.time !== time || next.by !== by);
  });
  return ends.map((event) => event.version);
}

export class ReplayPlayer {
  view = null;
  events = [];
  moments = [];
  beatMs = 900;
  online = true;
  #shown = null;
  #feeds = new Map();
  #loading = null;
  #playing = null;
  #linking = 0;

  /** `at` and `eyes` are what is wanted; `view` and `events` are what has come. */
  constructor(table, eyes, signal) {
    Object.assign(this, { table, eyes, signal, at: 0 });
    signal.addEventListener("abort", () => {
      this.stop();
      clearTimeout(this.#linking);
    });
  }

  async open(at) {
    this.moments = momentsOf(await this.#feed(this.eyes));
    if (!this.moments.length) return;
    this.at = this.#within(at);
    await this.#load();
  }

  /** The move that is wanted, where the timeline stands. */
  get index() {
    return this.moments.indexOf(this.at);
  }

  /** The move that the board shows. */
  get shownIndex() {
    return this.moments.indexOf(this.#shown.at);
  }

  get behind() {
    return this.at !== this.#shown.at || this.eyes !== this.#shown.eyes;
  }

  get atEnd() {
    return this.index === this.moments.length - 1;
  }

  get playing() {
    return this.#playing !== null;
  }

  get link() {
    return replayLink(this.table.id, { at: this.#shown.at, as: this.#shown.eyes });
  }

  #within(version) {
    return this.moments.find((moment) => moment >= version) ?? this.moments.at(-1);
  }

  #get(route, eyes) {
    const as = eyes === SPECTATOR ? "" : `&as=${eyes}`;
    return get(tablePath(this.table.id, route + as), { signal: this.signal, tries: 1 });
  }

  async #feed(eyes) {
    if (!this.#feeds.has(eyes)) {
      let events = [];
      for (let after = 0; after !== null; ) {
        const page = await this.#get(`events?limit=10000&after=${after}`, eyes);
        [events, after] = [events.concat(page.events.map(inPlayersWords)), page.next];
      }
      this.#feeds.set(eyes, events);
    }
    return this.#feeds.get(eyes);
  }

  async #load() {
    const { at, eyes } = this;
    const [view, events] = await Promise.all([this.#get(`view?at=${at}`, eyes), this.#feed(eyes)]);
    Object.assign(this, { view, events: events.filter((event) => event.version <= view.version) });
    this.#shown = { at, eyes };
  }

  /** One request at a time: a drag along the timeline skips what it has already passed. */
  async #catchUp() {
    for (let failures = 0; this.behind; redraw()) {
      try {
        await this.#load();
        [this.online, failures] = [true, 0];
      } catch (error) {
        if (!error.passing) {
          Object.assign(this, this.#shown, { online: true });
          this.stop();
          throw error;
        }
        this.online = false;
        redraw();
        await pause(error.waitMs || backoffMs(failures++), this.signal);
      }
    }
    this.online = true;
  }

  show({ at = this.at, eyes = this.eyes }) {
    Object.assign(this, { at: this.#within(at), eyes });
    // Browsers limit how often the address may change.
    clearTimeout(this.#linking);
    this.#linking = setTimeout(() => {
      const wanted = replayLink(this.table.id, { at: this.at, as: this.eyes });
      if (here().screen === "replay") history.replaceState(null, "", wanted);
    }, 150);
    this.#loading ??= attempt(() => this.#catchUp()).finally(() => (this.#loading = null));
    redraw();
    return this.#loading;
  }

  goTo(index) {
    return this.show({ at: this.moments[Math.min(this.moments.length - 1, Math.max(0, index))] });
  }

  async play() {
    const { signal } = (this.#playing = new AbortController());
    await this.goTo(this.atEnd ? 0 : this.index + 1);
    while (!signal.aborted && !this.atEnd) {
      await pause(this.beatMs, signal);
      if (!signal.aborted) await this.goTo(this.index + 1);
    }
    if (!signal.aborted) this.stop();
  }

  stop() {
    this.#playing?.abort();
    this.#playing = null;
    redraw();
  }
}
