// A finished game as a run of moments, seen through one pair of eyes at a time.

import { backoffMs, get, pause, tablePath } from "../lib/api.js";
import { inPlayersWords } from "../lib/event-words.js";
import { here, replayLink } from "../lib/links.js";
import { attempt, redraw } from "../lib/page.js";

export const SPECTATOR = "spectator";
export const ALL_SEEING = "all";

const KEPT_VIEWS = 200;

const through = (eyes) => (eyes === SPECTATOR ? "" : `&as=${eyes}`);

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
  feed = []; // The whole game's events, and these its fortunes and notable events, each with its `move`.
  standings = [];
  notable = [];
  turns = [];
  rounds = [];
  moments = [];
  beatMs = 900;
  online = true;
  #shown = null;
  #furthest = 0;
  #accounts = new Map();
  #views = new Map();
  #loading = null;
  #playing = null;
  #linking = 0;

  /** `at` and `eyes` are what is wanted; `view` and `events` are what has come. */
  constructor(game, table, eyes, signal) {
    Object.assign(this, { game, table, eyes, signal, at: 0 });
    signal.addEventListener("abort", () => {
      this.stop();
      clearTimeout(this.#linking);
    });
  }

  async open(at) {
    const { feed } = await this.#account(this.eyes);
    this.moments = momentsOf(feed);
    if (!this.moments.length) return;
    this.turns = this.#withMoves(this.game.staging.turns(feed));
    this.rounds = this.turns.filter(({ round }, index) => round && round !== this.turns[index - 1]?.round);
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

  get shownEyes() {
    return this.#shown.eyes;
  }

  get last() {
    return this.moments.length - 1;
  }

  /** The events of the move on show. */
  get made() {
    const start = this.moments[this.shownIndex - 1];
    return this.events.slice(start ?? this.events.findIndex(({ data }) => data.type === "game_started"));
  }

  /** The last move that the chart and the timeline may tell of. Only all-seeing eyes see ahead. */
  get horizon() {
    return this.shownEyes === ALL_SEEING ? this.last : this.shownIndex;
  }

  /** The feed's last version. A line that these eyes have seen stays, as a way forward again. */
  get reach() {
    return this.shownEyes === ALL_SEEING ? this.feed.length : this.#furthest;
  }

  get behind() {
    return this.at !== this.#shown.at || this.eyes !== this.#shown.eyes;
  }

  get atEnd() {
    return this.index === this.last;
  }

  get playing() {
    return this.#playing !== null;
  }

  get link() {
    return replayLink(this.table.id, { at: this.#shown.at, as: this.#shown.eyes });
  }

  /** The move that holds a version. */
  moveOf(version) {
    const move = this.moments.findIndex((moment) => moment >= version);
    return move < 0 ? this.last : move;
  }

  #within(version) {
    return this.moments[this.moveOf(version)];
  }

  #withMoves(items) {
    return items.map((item) => ({ ...item, move: this.moveOf(item.version) }));
  }

  #get(route) {
    return get(tablePath(this.table.id, route), { signal: this.signal, tries: 1 });
  }

  async #readFeed(eyes) {
    let events = [];
    for (let after = 0; after !== null; ) {
      const page = await this.#get(`events?limit=10000&after=${after}${through(eyes)}`);
      [events, after] = [events.concat(page.events.map(inPlayersWords)), page.next];
    }
    return events;
  }

  /** The whole game, as these eyes knew it. */
  async #account(eyes) {
    if (!this.#accounts.has(eyes)) {
      const [feed, { standings }] = await Promise.all([
        this.#readFeed(eyes), this.#get(eyes === ALL_SEEING ? "standings" : `standings?known_to=${eyes}`),
      ]);
      this.#accounts.set(eyes, { feed, standings });
    }
    return this.#accounts.get(eyes);
  }

  #view(at, eyes) {
    const [views, route] = [this.#views, `view?at=${at}${through(eyes)}`];
    if (!views.has(route)) {
      if (views.size >= KEPT_VIEWS) views.delete(views.keys().next().value);
      views.set(route, this.#get(route));
      views.get(route).catch(() => views.delete(route));
    }
    return views.get(route);
  }

  async #load() {
    const { at, eyes, index } = this;
    const [view, { feed, standings }] = await Promise.all([this.#view(at, eyes), this.#account(eyes)]);
    if (eyes !== this.#shown?.eyes) {
      const notable = this.#withMoves(feed.filter(({ data }) => this.game.staging.notable(data)));
      Object.assign(this, { feed, notable, standings: this.#withMoves(standings) });
      this.#furthest = 0;
    }
    const step = this.#shown && index - this.shownIndex;
    Object.assign(this, { view, events: feed.slice(0, view.version) });
    this.#shown = { at, eyes };
    this.#furthest = Math.max(this.#furthest, view.version);
    // Whoever takes a step will mostly take another, which then needs no wait.
    if (Math.abs(step) === 1 && this.moments[index + step]) this.#view(this.moments[index + step], eyes);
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
    return this.show({ at: this.moments[Math.min(this.last, Math.max(0, index))] });
  }

  jump(index) {
    this.stop();
    this.goTo(index);
  }

  /** To the next of these turns or rounds in a direction, or else to that end of the game. */
  skip(stops, direction) {
    const ahead = stops.map(({ move }) => move).filter((move) => (move - this.index) * direction > 0);
    this.jump(direction > 0 ? ahead[0] ?? this.last : ahead.at(-1) ?? 0);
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
