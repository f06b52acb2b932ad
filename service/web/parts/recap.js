// "Since your last move": what a player has missed, in the turn panel, until they move or put it away.

import { h } from "../lib/dom.js";
import { ask, changing } from "../lib/page.js";
import { counted } from "../lib/words.js";
import { byCommit, sinceMyMove } from "./news.js";
import { isTalk } from "./feed.js";
import { seatColour } from "./seats.js";

const MOST_LINES = 4;

export class Recap {
  #from = null; // The version of my last move, or for a spectator that of the first event missed.
  #events = null;
  #account = null;

  constructor(game, session) {
    Object.assign(this, { game, session });
  }

  /** `first` is the version of the first event missed, or null if the page has just opened. */
  open(first, isLate) {
    const { events, me } = this.session;
    this.#events = null;
    if (me === null) {
      this.#from ??= first;
      return;
    }
    const [[own] = [], [next] = []] = byCommit(sinceMyMove(this.game, events, me));
    // Whoever has only just sat down has not been away.
    const arriving = first === null && own?.data.type === "game_started" && next && !isLate(next);
    if (next && !arriving) this.#from = own.version;
  }

  #read() {
    const { game, session: { events, me } } = this;
    if (me === null) {
      const moves = byCommit(events.slice(this.#from - 1).filter((event) => !isTalk(event)));
      return { title: "While you were away", moves, told: [] };
    }
    const since = sinceMyMove(game, events, me);
    if (since[0].version !== this.#from) this.#from = null;
    const title = since[0].data.type === "game_started" ? "Since the game began" : "Since your last move";
    return { title, moves: byCommit(since).slice(1), told: [...game.news(since, me), ...game.rivalNews(since, me).flat()] };
  }

  #colour({ data }) {
    const seat = this.game.actor(data);
    return { "--seat": Number.isInteger(seat) ? seatColour(seat) : null };
  }

  /** The notable events, and then the latest moves, short of what the panel's news has already. */
  #highlights({ moves, told }) {
    const untold = (event) => !told.includes(event);
    const notable = moves.flat().filter((event) => untold(event) && this.game.staging.notable(event.data));
    const others = moves.map(([move]) => move).filter((move) => untold(move) && !notable.includes(move));
    return [...others, ...notable].slice(-MOST_LINES).sort((a, b) => a.version - b.version)
      .map((event) => ({ ...event, chief: event === (notable.at(-1) ?? others.at(-1)) }));
  }

  #showAll({ title, moves }) {
    const words = ({ text, data }) => [this.game.staging.notable(data) ? h("b", text) : text, " "];
    ask(title, () => h("ol.recap-moves", moves.map((move) => h("li", { style: this.#colour(move[0]) }, move.map(words)))));
  }

  panel(scene) {
    if (this.#from !== null && this.#events !== this.session.events) {
      this.#events = this.session.events;
      this.#account = this.#read();
    }
    const account = this.#account;
    if (this.#from === null || !account.moves.length || scene.turn?.steps.length || this.game.staging.quiet(scene)) return null;
    return h("div.recap", { role: "group", "aria-label": account.title },
      h("div.recap-head",
        h("b", account.title),
        h("button.link", { onclick: () => this.#showAll(account) }, `See ${counted(account.moves.length, "move")}`),
        h("button.link.dismiss", { "aria-label": "Put this away", onclick: changing(() => (this.#from = null)) }, "×")),
      h("ol", this.#highlights(account).map((event) =>
        h("li", { key: event.version, class: event.chief && "chief", style: this.#colour(event) }, event.text))));
  }
}
