// This browser's place at one table: what it has been shown, and all that it can send.

import { noteVoid, playerTables, tokenAt } from "../lib/account.js";
import { followAfterword } from "../lib/afterword.js";
import { get, pause, request, tablePath } from "../lib/api.js";
import { inPlayersWords } from "../lib/event-words.js";
import { account, dropSeat, store, stored } from "../lib/storage.js";
import { sit } from "../lib/create-table.js";
import { attempt, notify, redraw, redrawSoon } from "../lib/page.js";
import { watchPresence } from "../lib/presence.js";
import { decline, joinRematch } from "../lib/rematch.js";
import { Follower, isOver } from "../lib/stream.js";

const ECHO_MS = 2500; // If the stream has not shown a move by then, it is opened afresh.
const RETRY_MS = 1000;

export class TableSession {
  view = null;
  events = [];
  online = true;
  gone = null; // Why the table cannot be followed.
  draft = {}; // A half-made answer, which lasts as long as its decision.
  hint = null;
  refusal = null;
  #answered = null;
  #follower = null;
  #afterword = null;
  #madeIt = null; // The player who made the table, if that is this browser's.
  #seatBefore = null; // Mine at the table that this is the rematch of.
  #lostSeat = false;
  #notePresence;

  constructor(table, signal) {
    Object.assign(this, { table, signal, id: table.id, rematch: table.rematch });
    this.#notePresence = watchPresence(signal);
    signal.addEventListener("abort", () => this.#follow());
    this.#follow();
    this.#readCompany().catch(() => {}).finally(redraw); // The game can be played without.
  }

  /** The token that acts as host, if this browser has one. */
  get host() {
    const player = account();
    return player && player.id === this.#madeIt ? player.token : stored(this.id).host;
  }

  async #readCompany() {
    const { id, signal, table: { series, status } } = this;
    const player = account()?.id;
    const token = series?.previous && status === "open" && stored(series.previous).token;
    if (token) this.#seatBefore = (await get(tablePath(series.previous, "view"), { token, signal })).seat;
    if (!player || isOver(status)) return;
    const isThis = ({ table }) => table.id === id;
    const { rows } = await playerTables({ status }, (found) => !found.some(isThis), { signal });
    if (rows.find(isThis)?.host) this.#madeIt = player;
  }

  get me() {
    return this.view?.seat ?? null;
  }

  get autopilot() {
    return this.view?.seats[this.me]?.autopilot ?? null;
  }

  /** What the player is being asked, unless AI holds the seat or their orders answer. */
  get decision() {
    return (!this.autopilot && !this.view?.decision?.ordered && this.view?.decision) || null;
  }

  get sending() {
    return this.#answered !== null && this.#answered === this.decision?.id;
  }

  #follow() {
    this.#follower?.stop();
    this.#afterword?.abort();
    if (this.signal.aborted) return;
    this.token = tokenAt(this.id);
    this.#follower = new Follower(this.id, this.token, {
      update: (update, whole) => this.#update(update, whole),
      link: (up) => this.#link(up),
      refused: (refusal) => this.#refused(refusal),
    });
  }

  #link(up) {
    this.online = up;
    redrawSoon();
  }

  /** Its messages join the feed, numbered on from the game's last event. */
  #followAfterword() {
    const played = this.events;
    const page = ({ messages, rematch }, whole) => {
      const earlier = whole ? played : this.events;
      this.events = earlier.concat(messages.map(({ seat, name, text }, index) =>
        ({ version: earlier.length + index + 1, text: `${name}: ${text}`, data: { type: "message_sent", seat } })));
      this.rematch = rematch;
    };
    this.#afterword = new AbortController();
    followAfterword(this.id, this.token, { page, link: (up) => this.#link(up) }, this.#afterword.signal);
  }

  #noteSeat({ seat, seats }) {
    const player = account()?.id;
    if (this.#lostSeat && seat === null) notify("You no longer have a seat at this table.");
    this.#lostSeat = false;
    // What has been read here needs an entry, also on a device that never took the seat.
    if (player && seats[seat]?.player === player && stored(this.id).player !== player) {
      store(this.id, { game: this.table.game, player });
    }
  }

  #update({ events, view }, whole) {
    if (whole || view.decision?.id !== this.view?.decision?.id) {
      Object.assign(this, { draft: {}, hint: null, refusal: null });
      this.#answered = null;
    }
    this.events = (whole ? [] : this.events).concat(events.map(inPlayersWords));
    this.view = view;
    this.#noteSeat(view);
    this.#notePresence(view.seats);
    if (isOver(view.status) && view.state) this.#followAfterword();
    const called = events.some((event) => event.data.type === "abort_called");
    if (view.status === "playing" && (called || this.table.abort_calls.length)) this.#readTable();
    redrawSoon();
  }

  async #readTable() {
    const table = await get(tablePath(this.id), { signal: this.signal }).catch(() => this.table);
    if (table.version >= this.table.version) this.table = table;
    redraw();
  }

  async #refused(refusal) {
    const { id, token, signal } = this;
    if (refusal.code === "bad_token" && token) {
      this.#lostSeat = token !== account()?.token;
      if (stored(id).token === token) dropSeat(id);
      else if (token === account()?.token) await noteVoid(token);
      if (tokenAt(id) === token) await pause(RETRY_MS, signal);
      this.#follow();
    } else this.gone = refusal.message;
    redraw();
  }

  #call(method, route, body, token = this.token, headers = {}) {
    return request(method, tablePath(this.id, route), { body, token, headers });
  }

  /** `decision` is the id of the one that the player saw, which may since have lapsed.
   * `then` answers the decisions that follow it. */
  async send(decision, command, then = []) {
    if (decision === this.#answered) return;
    this.#answered = decision;
    this.refusal = null;
    redraw();
    try {
      const headers = { Prefer: "return=minimal" };
      const body = then.length ? { decision, command, then } : { decision, command };
      await this.#call("POST", "commands", body, this.token, headers);
      setTimeout(() => this.#answered === decision && this.#follower.reconnect(), ECHO_MS);
    } catch (refusal) {
      if (this.#answered === decision) {
        this.#answered = null;
        // This stays on show after the connection is back, so it must still be true then.
        this.refusal = refusal.passing ? "Your move did not get through. Make it again." : refusal.message;
      } else notify(refusal.message, true);
      if (refusal.code === "stale_decision") this.#follower.reconnect();
      redraw();
    }
  }

  askForHint() {
    return attempt(async () => {
      const hint = await this.#call("GET", "hint");
      if (hint.decision === this.decision?.id) this.hint = hint;
    });
  }

  say(text) {
    return this.#call("POST", isOver(this.view.status) ? "afterword" : "messages", { text });
  }

  takeOver(seat) {
    return this.#call("POST", `seats/${seat}/takeover`, {}, this.me === null ? this.host : this.token);
  }

  /** Gives the seat's new token. */
  async reissue(seat) {
    const mine = seat === this.me;
    if (mine) this.#follower.stop();
    try {
      const { token } = await this.#call("POST", `seats/${seat}/token`, {}, mine ? this.token : this.host);
      if (mine) store(this.id, { game: this.table.game, token });
      return token;
    } finally {
      if (mine) this.#follow();
    }
  }

  setAutopilot(level, bot) {
    return attempt(() => this.#call("PUT", "autopilot", { level, bot }));
  }

  leaveOrders(orders) {
    return this.#call("PUT", "orders", orders);
  }

  async join() {
    const { id, table, keptForMe } = this;
    // Another tab may have sat down already.
    if (!stored(id).token) await (keptForMe?.kept_for ? joinRematch(table.series.previous) : sit(table));
    this.#follow();
  }

  /** The free seat that is mine to take, by invitation or from the game before. */
  get keptForMe() {
    return this.view.seats.find(({ seat, taken, player, kept_for }) =>
      !taken && (player === account()?.id || (kept_for && seat === this.#seatBefore)));
  }

  decline() {
    return decline(this.id, this.keptForMe.seat);
  }

  async free(seat) {
    const mine = seat === this.me;
    if (mine) this.#follower.stop();
    try {
      await this.#call("DELETE", `seats/${seat}`, undefined, mine ? this.token : this.host);
      if (mine) store(this.id, { token: null });
    } finally {
      if (mine) this.#follow();
    }
  }

  start(level) {
    return this.#call("POST", "start", { level }, this.host);
  }

  abort() {
    const asSeat = this.view.status === "playing" && this.me !== null && this.token;
    return this.#call("POST", "abort", {}, asSeat || this.host);
  }
}
