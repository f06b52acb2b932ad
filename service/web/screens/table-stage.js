// Staging at a live table: what comes while I watch is staged, and what I missed is told.

import { now } from "../lib/clock.js";
import { marksAt, storeMarksAt } from "../lib/storage.js";
import { isTalk } from "../parts/feed.js";
import { opensCommit } from "../parts/news.js";
import { Recap } from "../parts/recap.js";
import { Marks } from "../staging/marks.js";
import { play } from "../staging/sound.js";
import { Stage } from "../staging/stage.js";

const LATE_MS = 15_000; // An event this old was missed, as by a device that slept.

const isLate = (event) => now() - Date.parse(event.time) > LATE_MS;

export class TableStage {
  #heard = null; // How many of the table's events there were at the last drawing.
  #shown = null; // The same without talk, and with those of my draft, which are staged as I make it.
  #events = null;
  #cut = false;
  #asked = false;

  constructor(game, session) {
    const { id, signal } = session;
    Object.assign(this, { game, session, recap: new Recap(game, session) });
    this.stage = new Stage(game, signal, new Marks(marksAt(id)));
    // So that what changes while the page is closed is marked when it opens.
    const keep = () => session.me !== null && storeMarksAt(id, session.view.status === "playing" && this.stage.marks);
    for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, keep, { signal });
    signal.addEventListener("abort", keep);
  }

  /** Whether the table's new events came while I was away. */
  #missed() {
    const { events, online } = this.session;
    const [opening, first] = [this.#heard === null, events.slice(this.#heard ?? 0).find((event) => !isTalk(event))];
    const missed = Boolean(first) && (opening || this.#cut || document.hidden || isLate(first));
    if (missed) this.recap.open(opening ? null : first.version, isLate);
    [this.#heard, this.#cut] = [events.length, !online];
    return missed;
  }

  #news({ events = this.session.events, me }, missed) {
    if (events === this.#events) return null;
    this.#events = events;
    const played = events.filter((event) => !isTalk(event));
    const shown = this.#shown ?? 0;
    this.#shown = played.length;
    if (played.length === shown) return null;
    if (missed) return { marked: true };
    if (played.length < shown) return { events: [], move: true, afresh: true, undone: true };
    const fresh = played.slice(shown);
    const mine = fresh.some(({ data }, index) => opensCommit(fresh, index) && this.game.actor(data) === me);
    return { events: fresh, move: true, marked: true, afresh: mine || me === null };
  }

  follow(scene) {
    const opening = this.#heard === null;
    const missed = this.#missed();
    this.stage.follow(scene, this.#news(scene, missed));
    const asked = Boolean(this.session.decision);
    if (asked && !this.#asked && !opening) play("turn", 300);
    this.#asked = asked;
  }
}
